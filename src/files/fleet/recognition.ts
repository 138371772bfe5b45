// Famous ships, characters and the like, found in a list's own words and made abilities.
import { rowOf } from '../../rules/abilities/definitions.js';
import { holdingsOf } from '../../rules/abilities/holdings.js';
import { famousShip } from '../../rules/famous-ships.js';
import { listedShip } from '../../rules/fleet-prices.js';
import { nationOf, type Fleet, type FleetShip } from '../../rules/fleet.js';
import { DEFINITION_LIMITS } from '../../rules/limits.js';
import type { Rules } from '../../rules/ruleset.js';
import { idNamed } from '../definitions/names.js';

function abilityNamed({ definitions }: Rules, text: string): string | undefined {
  return rowOf(definitions, 'abilities', idNamed(definitions, 'ability', text) ?? '')?.id;
}

export function famousShipNamed(rules: Rules, text: string): string | undefined {
  return famousShip([abilityNamed(rules, text.replace(/ \(alternate profile\)$/i, '')) ?? ''])?.ability;
}

const COST_OR_NUMBER = / ?(?:[[(]\+?[\d.]+(?: pts)?[\])]|\((?:rule \d|national special rule)\))$/i;

/** `Nelson (Rule 2): …`, `My admiral (Nelson) [60 pts]` and `Captain: Nelson` are all of Nelson. */
function abilityInNote(rules: Rules, note: string): string | undefined {
  const [head = '', tail = ''] = note
    .slice(0, 300)
    .split(': ', 2)
    .map((part) => part.replace(COST_OR_NUMBER, ''));
  // A figure on her card, such as `Oars: 3`, is no rule.
  if (/^\P{L}+$/u.test(tail)) return undefined;
  const named = abilityNamed(rules, head) ?? abilityNamed(rules, /\(([^()]+)\)$/.exec(head)?.[1] ?? '');
  const told = rowOf(rules.definitions, 'abilities', abilityNamed(rules, tail) ?? '');
  return named ?? (told?.kind === 'character' ? told.id : undefined);
}

/** Her figures and her cost stay: the list has counted them. With `byName`, a famous ship's name is enough. */
function recognisedShip(rules: Rules, fleet: Fleet, ship: FleetShip, byName: boolean): FleetShip {
  const famous =
    famousShipNamed(rules, ship.type) ?? (byName ? famousShipNamed(rules, ship.name) : undefined);
  // To mention a famous ship is not to be her.
  const found = ship.notes
    .map((note) => abilityInNote(rules, note))
    .map((id) => (id === famous || !famousShip([id ?? '']) ? id : undefined));
  let { abilities } = ship;
  for (const id of new Set([famous, ...found])) {
    if (id === undefined || abilities.length >= DEFINITION_LIMITS.abilities) continue;
    const { ids } = holdingsOf(
      rules,
      listedShip(rules, { ...ship, abilities }, nationOf(rules, fleet, ship)),
    );
    if (!ids.has(id)) abilities = [...abilities, id];
  }
  const notes = ship.notes.filter((_, at) => found[at] === undefined);
  return abilities === ship.abilities && notes.length === ship.notes.length
    ? ship
    : { ...ship, abilities, notes };
}

/** Ships in which nothing is found stay the same objects. */
export function recognised(rules: Rules, fleet: Fleet, { byName = false } = {}): Fleet {
  return { ...fleet, ships: fleet.ships.map((ship) => recognisedShip(rules, fleet, ship, byName)) };
}

// The ships that can be added to a list: classes, the ruleset's own classes, and famous ships.
import { findClasses } from '../../files/fleet/spoken-classes.js';
import { fold } from '../../files/spelling.js';
import { SHIP_CLASSES } from '../../rules/classes.js';
import { FAMOUS_SHIPS } from '../../rules/famous-ships.js';
import { makeFleetShip, type FleetShipSpec } from '../../rules/fleet-ship.js';
import { knownNation, type Flag, type FleetShip } from '../../rules/fleet.js';
import type { Rules } from '../../rules/ruleset.js';
import { shipType } from '../../text/fleet/fleet.js';
import type { Language } from '../../text/wording.js';

const GROUPS = ['own', 'rated', 'ship', 'merchant', 'fort', 'famous'] as const;
type ShipGroup = (typeof GROUPS)[number];

export interface ShipChoice {
  readonly label: string;
  /** She has no name yet, unless she is famous. */
  readonly ship: FleetShip;
}

function groupOf({ class: id, ownClass, kind }: FleetShip): ShipGroup {
  if (id === null) return ownClass === null ? 'famous' : 'own';
  return id.includes('-rate') ? 'rated' : kind;
}

/** A fleet is shown its own nation's famous ships, and any that it searches for. No group is empty. */
export function shipChoices(
  language: Language,
  rules: Rules,
  flag: Flag,
  sought = '',
): { group: ShipGroup; choices: ShipChoice[] }[] {
  const nation = knownNation(flag.nation, rules);
  const famous = FAMOUS_SHIPS.filter(
    ({ nations }) => sought !== '' || nation === null || nations.includes(nation),
  );
  const specs: FleetShipSpec[] = [
    ...rules.definitions.classes.map(({ id }) => ({ ownClass: id })),
    ...SHIP_CLASSES.toSorted((a, b) => b.cost - a.cost).map(({ id }) => ({ class: id })),
    ...famous
      .toSorted((a, b) => a.ability.localeCompare(b.ability))
      .map(({ ability, guns }) => ({ abilities: [ability], guns })),
  ];
  const classes = findClasses(sought);
  const found = specs.flatMap((spec): ShipChoice[] => {
    const ship = makeFleetShip(rules, spec, flag);
    const label = shipType(language, ship);
    const isFound = ship.class ? classes.includes(ship.class) : fold(label).includes(fold(sought));
    return isFound ? [{ label, ship: { ...ship, name: groupOf(ship) === 'famous' ? label : '' } }] : [];
  });
  const groups = GROUPS.map((group) => ({
    group,
    choices: found.filter(({ ship }) => groupOf(ship) === group),
  }));
  return groups.filter(({ choices }) => choices.length > 0);
}

export function countAlike(ships: readonly FleetShip[], { ship }: ShipChoice): number {
  return ships.filter((each) => each.class === ship.class && (ship.class !== null || each.type === ship.type))
    .length;
}

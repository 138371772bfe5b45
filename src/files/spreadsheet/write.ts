import { rowOf } from '../../rules/abilities/definitions.js';
import { shipClass } from '../../rules/classes.js';
import { anyFaceGuns, type Fleet, type FleetShip } from '../../rules/fleet.js';
import { formatGuns, gunCount, type Guns } from '../../rules/guns.js';
import { DEFAULT_RULESET, type Rules } from '../../rules/ruleset.js';
import { writeRows } from './csv.js';
import { FLEET_COLUMNS, labelOf, SHIP_COLUMNS, type SheetWords, type WrittenColumn } from './columns.js';

type Line = { readonly [C in WrittenColumn]?: string | number };

/** Not a dash, which would need an apostrophe; and not a blank, which would mean her class's guns. */
const gunsCell = (guns: Guns): string => (gunCount(guns) === 0 ? '0' : formatGuns(guns));

function shipLine(ship: FleetShip, words: SheetWords, { definitions }: Rules): Line {
  const { name, type, size, points, knots, turn, guns, hullCost, cost } = ship;
  const mounts = {
    bow: gunsCell(guns.bow),
    broadside: gunsCell(guns.broadside),
    stern: gunsCell(guns.stern),
  };
  return {
    ...{ name, type, size, points, break: ship.break, knots, hullCost, cost },
    class: labelOf(words, 'class', ship.class ?? ship.ownClass ?? ''),
    crew: labelOf(words, 'crew', ship.crew),
    upgrades: [
      ship.upgrades.map((upgrade) => labelOf(words, 'upgrades', upgrade)).join(', '),
      ...ship.abilities.map((id) => rowOf(definitions, 'abilities', id)?.name ?? id),
    ]
      .filter(Boolean)
      .join('\n'),
    turn: typeof turn === 'number' ? turn : labelOf(words, 'turn', turn),
    ...(anyFaceGuns(guns) ? {} : mounts),
    any: guns.oneFace
      ? mounts.bow
      : ship.kind === 'fort' || (ship.class && shipClass(ship.class).guns.oneFace)
        ? '0'
        : '',
    kind: labelOf(words, 'kind', ship.kind),
    rig: labelOf(words, 'rig', ship.rig),
    nation: labelOf(words, 'nation', ship.nation),
    notes: ship.notes.join('\n'),
  };
}

/** A header and a row for each ship, as a spreadsheet in that language opens it. */
export function writeSheet(fleet: Fleet, words: SheetWords, rules = DEFAULT_RULESET.rules): string {
  const about: Line = {
    fleet: fleet.name,
    fleetNation: labelOf(words, 'nation', fleet.nation),
    nationalRules: fleet.nationalRules ? '' : words.no,
    limit: fleet.limit ?? '',
    extraCost: fleet.extraCost || '',
    fleetNotes: fleet.notes.join('\n'),
  };
  const [first, ...rest] = fleet.ships.map((ship) => shipLine(ship, words, rules));
  const columns = [...SHIP_COLUMNS, ...FLEET_COLUMNS];
  const rows = [{ ...first, ...about }, ...rest].map((line) => columns.map((column) => line[column] ?? ''));
  return writeRows([columns.map(words.heading), ...rows], words.delimiter);
}

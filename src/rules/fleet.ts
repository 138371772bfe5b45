import { rowOf } from './abilities/definitions.js';
import { shipClass, type ClassId, type Profile } from './classes.js';
import { formatGuns, type Armament, type Guns } from './guns.js';
import { DEFAULT_RULESET, type Rules } from './ruleset.js';
import type { ShipSpec } from './ship.js';
import type { Crew, Nation, Upgrade } from './terms.js';

/** A ship on a list. Her figures are her own and already count her upgrades; her class is only a label. */
export interface FleetShip extends Profile {
  readonly name: string;
  readonly class: ClassId | null;
  /** What her list calls a ship of no class, such as a famous ship that the player has renamed. */
  readonly type: string;
  readonly crew: Crew;
  /** Empty if it is her fleet's. */
  readonly nation: string;
  readonly upgrades: readonly Upgrade[];
  /** Those that are played; what is not stays in `notes`. */
  readonly abilities: readonly string[];
  /** Those of her upgrades that come with her or her captain. They cost nothing and take no slot. */
  readonly granted?: readonly string[];
  /** A class of the ruleset's own. */
  readonly ownClass: string | null;
  /** What she costs with a regular crew and nothing added. */
  readonly hullCost: number;
  /** What she costs in all. */
  readonly cost: number;
  /** Reminders of what is not automated, such as an admiral; one line each. */
  readonly notes: readonly string[];
}

export interface Fleet {
  readonly name: string;
  /** The id of a nation, the name of a nation that has no rules here, or empty. */
  readonly nation: string;
  /** A list may do without its nation's rules. */
  readonly nationalRules: boolean;
  readonly limit: number | null;
  /** What is paid for the fleet as a whole, and for no one ship. */
  readonly extraCost: number;
  readonly notes: readonly string[];
  readonly ships: readonly FleetShip[];
}

export type Flag = Pick<Fleet, 'nation' | 'nationalRules'>;

export const EMPTY_FLEET: Fleet = {
  name: '',
  nation: '',
  nationalRules: true,
  limit: null,
  extraCost: 0,
  notes: [],
  ships: [],
};

/** By its id or its name. */
export function knownNation(nation: string, { definitions }: Rules = DEFAULT_RULESET.rules): Nation | null {
  return definitions.nations.find(({ id, name }) => id === nation || name === nation)?.id ?? null;
}

/** The nation whose rules and prices she has. */
export function nationOf(rules: Rules, fleet: Flag, ship: Pick<FleetShip, 'nation'>): Nation | null {
  return fleet.nationalRules ? knownNation(ship.nation || fleet.nation, rules) : null;
}

export function profileOf({ kind, size, points, break: breaks, knots, turn, guns, rig }: Profile): Profile {
  return { kind, size, points, break: breaks, knots, turn, guns, rig };
}

/** A fort's one battery, which serves any face; null if her guns go by position. */
export function anyFaceGuns({ bow, broadside, stern, oneFace }: Armament): Guns | null {
  return oneFace && [broadside, stern].every((guns) => formatGuns(guns) === formatGuns(bow)) ? bow : null;
}

const ID_LENGTH = 40;

/** A name as an id or a file's name; `otherwise` for one with no Latin letter or digit. */
export function slug(name: string, otherwise = 'ship'): string {
  const words = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, ID_LENGTH) ?? otherwise;
}

/** A fleet's ships for one side of a game. No id repeats, nor any of those `taken`. */
export function shipSpecs(
  fleet: Fleet,
  side: string,
  taken: Iterable<string> = [],
  rules: Rules = DEFAULT_RULESET.rules,
): ShipSpec[] {
  const ids = new Set(taken);
  const counts = new Map<string, number>();
  return fleet.ships.map((ship) => {
    const name = ship.name.trim() || ship.type || (ship.class ? shipClass(ship.class).name : '');
    const stem = slug(name);
    let id = stem;
    while (ids.has(id)) {
      const count = (counts.get(stem) ?? 1) + 1;
      counts.set(stem, count);
      id = `${stem}-${count}`;
    }
    ids.add(id);
    return {
      id,
      side,
      name: name || id,
      class: ship.class,
      ...profileOf(ship),
      fullPoints: ship.points,
      crew: ship.crew,
      nation: nationOf(rules, fleet, ship),
      upgrades: ship.upgrades,
      abilities: ship.abilities.filter((each) => rowOf(rules.definitions, 'abilities', each)),
      ownClass: ship.ownClass,
      notes: ship.notes,
    };
  });
}

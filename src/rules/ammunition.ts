import { BALL, rowOf, type Ammunition } from './abilities/definitions.js';
import type { Rules } from './ruleset.js';
import { copyShip, type Load, type Ship } from './ship.js';
import { POSITIONS, type Position } from './terms.js';

export function loadOf({ loads }: Ship, position: Position): Load {
  return loads.find((load) => load.position === position) ?? { position, now: BALL, next: BALL };
}

/** What a position would fire now; null for ball. */
export function ammunitionAt(rules: Rules, ship: Ship, position: Position): Ammunition | null {
  if (ship.loads.length === 0) return null;
  return rowOf(rules.definitions, 'ammunition', loadOf(ship, position).now) ?? null;
}

/** What she can fire from a position, besides ball. Empty when the rule is off. */
export function ammunitionFor(rules: Rules, ship: Ship, position: Position): Ammunition[] {
  if (!rules.ammunition.enabled) return [];
  const guns = ship.guns[position === 'bow' || position === 'stern' ? position : 'broadside'];
  return rules.definitions.ammunition.filter(
    ({ weapons, kinds }) =>
      weapons.some((weapon) => guns[weapon] > 0) && (kinds?.includes(ship.kind) ?? true),
  );
}

/** Why a position cannot fire it; null if it can. */
export function whyNotLoad(
  rules: Rules,
  ship: Ship,
  position: Position,
  id: string,
): 'rule-off' | 'wrong-ammunition' | null {
  if (id === BALL) return null;
  if (!rules.ammunition.enabled) return 'rule-off';
  return ammunitionFor(rules, ship, position).some((each) => each.id === id) ? null : 'wrong-ammunition';
}

/** A fort's one battery has the same load for every face. */
export function changedLoads(
  ship: Ship,
  position: Position,
  change: Partial<Omit<Load, 'position'>>,
): Load[] {
  return POSITIONS.map((each) =>
    each === position || ship.guns.oneFace ? { ...loadOf(ship, each), ...change } : loadOf(ship, each),
  ).filter(({ now, next }) => now !== BALL || next !== BALL);
}

/** The ship as she would be with this in her guns. */
export function loadedWith(ship: Ship, position: Position, ammunition: string): Ship {
  const loaded = copyShip(ship);
  loaded.loads = changedLoads(ship, position, { now: ammunition });
  return loaded;
}

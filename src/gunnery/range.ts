import { TOLERANCE, within } from '../geometry/point.js';
import type { Guns } from '../rules/guns.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import {
  isLobbed,
  mountOf,
  WEAPONS,
  type Band,
  type Position,
  type Sight,
  type Weapon,
} from '../rules/terms.js';

export function gunsAt(ship: Ship, position: Position): Guns {
  return ship.guns[mountOf(position)];
}

export function bandOf(rules: Rules, range: number): Band {
  if (within(range, rules.bands.pointBlank)) return 'point-blank';
  return within(range, rules.bands.effective) ? 'effective' : 'long';
}

export function reaches(rules: Rules, weapon: Weapon, range: number): boolean {
  if (isLobbed(weapon) && range < rules.weapons[weapon].leastRange - TOLERANCE) return false;
  return within(range, rules.weapons[weapon].range);
}

/** The range of the position's farthest-reaching weapon; 0 if it has none. */
export function greatestRange({ weapons }: Rules, guns: Guns): number {
  let greatest = 0;
  for (const weapon of WEAPONS) if (guns[weapon] > 0) greatest = Math.max(greatest, weapons[weapon].range);
  return greatest;
}

/** The weapons that can fire at a target so far off and so well seen. */
export function weaponsThatBear(rules: Rules, guns: Guns, range: number, sight: Sight): Weapon[] {
  return WEAPONS.filter(
    (weapon) => guns[weapon] > 0 && reaches(rules, weapon, range) && (sight !== 'hidden' || isLobbed(weapon)),
  );
}

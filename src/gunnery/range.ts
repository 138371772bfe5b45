import type { Ammunition } from '../rules/abilities/definitions.js';
import { TOLERANCE, within } from '../geometry/point.js';
import type { Guns } from '../rules/guns.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { isLobbed, WEAPONS, type Band, type Position, type Sight, type Weapon } from '../rules/terms.js';

export function gunsAt(ship: Ship, position: Position): Guns {
  const { bow, broadside, stern } = ship.guns;
  return position === 'bow' ? bow : position === 'stern' ? stern : broadside;
}

export function bandOf(rules: Rules, range: number): Band {
  if (within(range, rules.bands.pointBlank)) return 'point-blank';
  return within(range, rules.bands.effective) ? 'effective' : 'long';
}

export function reaches(rules: Rules, weapon: Weapon, range: number): boolean {
  if (isLobbed(weapon) && range < rules.weapons[weapon].leastRange - TOLERANCE) return false;
  return within(range, rules.weapons[weapon].range);
}

/** How far a weapon carries with this ammunition; 0 if it holds its fire. */
export function rangeWith({ weapons }: Rules, weapon: Weapon, ammunition: Ammunition | null): number {
  if (ammunition !== null && !ammunition.weapons.includes(weapon)) return 0;
  return Math.min(weapons[weapon].range, ammunition?.range ?? Infinity);
}

/** The range of the position's farthest-reaching weapon; 0 if it has none. */
export function greatestRange(rules: Rules, guns: Guns, ammunition: Ammunition | null = null): number {
  if (ammunition !== null)
    return Math.max(
      ...WEAPONS.map((weapon) => (guns[weapon] > 0 ? rangeWith(rules, weapon, ammunition) : 0)),
    );
  const { weapons } = rules;
  return Math.max(
    guns.light > 0 ? weapons.light.range : 0,
    guns.heavy > 0 ? weapons.heavy.range : 0,
    guns.carronade > 0 ? weapons.carronade.range : 0,
    guns.mortar > 0 ? weapons.mortar.range : 0,
    guns.rocket > 0 ? weapons.rocket.range : 0,
  );
}

/** The weapons that can fire at a target so far off and so well seen. */
export function weaponsThatBear(
  rules: Rules,
  guns: Guns,
  range: number,
  sight: Sight,
  ammunition: Ammunition | null = null,
): Weapon[] {
  const bearing: Weapon[] = [];
  if (ammunition?.range !== undefined && !within(range, ammunition.range)) return bearing;
  for (const weapon of WEAPONS) {
    if (ammunition !== null && !ammunition.weapons.includes(weapon)) continue;
    if (guns[weapon] > 0 && reaches(rules, weapon, range) && (sight !== 'hidden' || isLobbed(weapon)))
      bearing.push(weapon);
  }
  return bearing;
}

import { D6 } from '../dice/dice.js';
import { rowOf } from '../rules/abilities/definitions.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import type { Mutable } from '../rules/ship.js';
import { isLobbed, type Aim, type Weapon } from '../rules/terms.js';
import { criticalTable, type CriticalTable } from './criticals.js';
import { toHitOf, type Battery, type Salvo } from './plan.js';
import { scatterDirections } from './scatter.js';

/**
 * A battery with every figure that its dice need. The roll and the odds read only this, so they cannot disagree.
 * It is not kept in the plan, because records would then repeat the table of criticals in every shot.
 */
export interface ResolvedBattery extends Battery {
  readonly number: number;
  /** That of its first die, which may be better. */
  readonly firstNumber: number;
  readonly criticalOn: number;
  readonly rerollsMisses: boolean;
  /** A hit does `damage` times `multiplier`, or for a lobbed weapon `damage` and one roll of `damageDie`. */
  readonly damage: number;
  readonly multiplier: number;
  readonly damageDie: number;
  /** The least face of a D6 that cancels a plain hit, and a critical one. */
  readonly saveOn: number;
  readonly criticalSaveOn: number;
  /** The ways in which a miss can scatter. */
  readonly directions: number;
  readonly aim: Aim;
  readonly criticals: CriticalTable;
}

export const NO_SAVE = D6 + 1;

// However many bonuses add up, these bounds keep the exact odds quick.
const MOST_FOR_A_HIT = 30;
const MOST_REROLLS = 10;

/** From the battery whose hits do most. */
export function byDamage(batteries: readonly ResolvedBattery[]): ResolvedBattery[] {
  const mean = ({ weapon, damage, multiplier, damageDie }: ResolvedBattery): number =>
    isLobbed(weapon) ? damage + (damageDie + 1) / 2 : damage * multiplier;
  return batteries.toSorted((a, b) => mean(b) - mean(a));
}

/** Spelt out, because a look-up by a key that varies is several times slower, and this runs for every shot. */
function gunDamage({ weapons }: Rules, weapon: Weapon): number {
  return (weapon === 'heavy' ? weapons.heavy : weapon === 'light' ? weapons.light : weapons.carronade).damage;
}

export function resolveBatteries(rules: Rules, salvo: Salvo | null): ResolvedBattery[] {
  if (salvo === null) return [];
  const ammunition =
    salvo.ammunition === undefined ? undefined : rowOf(rules.definitions, 'ammunition', salvo.ammunition);
  const added = ammunition?.damage ?? 0;
  const bonus = salvo.hitBonuses ? totalOf(salvo.hitBonuses) : 0;
  const criticalSaveOn = salvo.save?.value ?? NO_SAVE;
  const batteries: Mutable<ResolvedBattery>[] = [];
  for (const { weapon, dice } of salvo.batteries) {
    const { number, aim } = toHitOf(salvo, weapon);
    const lobbed = isLobbed(weapon);
    const each = lobbed ? 0 : (ammunition?.eachHit ?? gunDamage(rules, weapon)) + bonus;
    batteries.push({
      weapon,
      dice,
      number,
      firstNumber: number,
      criticalOn: salvo.criticalOn,
      rerollsMisses: salvo.reroll !== null,
      damage: lobbed ? added : Math.max(0, Math.min(MOST_FOR_A_HIT, each + added)),
      multiplier: salvo.multiplier,
      damageDie: lobbed ? rules.weapons[weapon].damageDie : 0,
      saveOn: salvo.saveNonCritical?.value ?? criticalSaveOn,
      criticalSaveOn,
      directions: lobbed ? scatterDirections(rules) : 1,
      aim,
      criticals: criticalTable(rules, aim),
    });
  }
  if (salvo.oneGun !== undefined) {
    const best = byDamage(batteries).find(({ weapon }) => !isLobbed(weapon));
    for (const battery of batteries) if (battery === best) battery.firstNumber += totalOf(salvo.oneGun);
  }
  return batteries;
}

export function numberOfDie(battery: ResolvedBattery, index: number): number {
  return index === 0 ? battery.firstNumber : battery.number;
}

/** Guns that cannot hit are not rolled; a lobbed die always is, to see where it falls. */
export function isRolled({ weapon, firstNumber }: ResolvedBattery): boolean {
  return firstNumber > 0 || isLobbed(weapon);
}

/** How many misses she may roll again, where it is not all of them. */
export function rerollsOf(salvo: Salvo | null): number {
  return salvo?.rerollSome ? Math.min(MOST_REROLLS, totalOf(salvo.rerollSome)) : 0;
}

export function shellDamage({ damage }: ResolvedBattery, face: number): number {
  return Math.max(0, face + damage);
}

/** Rounded up. */
export function halved(damage: number): number {
  return Math.ceil(damage / 2);
}

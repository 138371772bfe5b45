import { D6, D8, rollOne } from '../dice/dice.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import type { Mutable } from '../rules/ship.js';
import { rollTest, type GameDice, type TestResult } from '../rules/skill.js';
import { isLobbed, type Aim, type Critical, type LobbedWeapon } from '../rules/terms.js';
import { halved, resolveBatteries, shellDamage, type ResolvedBattery } from './batteries.js';
import type { CriticalFace } from './criticals.js';
import type { Plan, SavingTest } from './plan.js';
import { isHit } from './to-hit.js';
import { isSaved, rollVolleys, type Volley } from './volleys.js';

export interface Shell {
  readonly weapon: LobbedWeapon;
  readonly face: number;
  readonly hit: boolean;
  /** See `Fall`. */
  readonly direction: number;
  /** The ship that it hit or fell on; null in the sea, or if the hit was saved. */
  readonly ship: string | null;
  readonly damage: number;
  /** The die of its damage, where the ammunition has changed that. */
  readonly rolled?: number;
}

export interface CriticalHit {
  readonly aim: Aim;
  readonly face: number;
  readonly effect: Critical;
  readonly damage: number;
  /** The dice of its damage, if the row has any. */
  readonly faces?: readonly number[];
  /** In place of the effect. */
  readonly marker?: string;
}

export interface SavingResult extends TestResult {
  /** The damage that it took off. */
  readonly saved: number;
}

export interface Damage {
  readonly ship: string;
  readonly points: number;
}

/** What the dice made of a plan, in the order in which the damage is added up. */
export interface Outcome {
  readonly volleys: readonly Volley[];
  readonly hits: number;
  /** The hits of the guns that are not lobbed, before and after the multiplier. */
  readonly guns: number;
  readonly multiplied: number;
  readonly shells: readonly Shell[];
  readonly criticals: readonly CriticalHit[];
  readonly muskets: (TestResult & { readonly damage: number }) | null;
  /** The target's tests, where she took them. */
  readonly cancelCriticals?: SavingResult;
  readonly halve?: SavingResult;
  /** Every ship that took any, uncapped by her points; the target first. */
  readonly damage: readonly Damage[];
}

/** Tells whom a missed shell fell on, where the plan does not know. */
export type Spotter = (face: number, direction: number) => string | null;

function rollShells(
  plan: Plan,
  battery: ResolvedBattery,
  volley: Volley,
  dice: GameDice,
  spot: Spotter,
): Shell[] {
  const { weapon, number, damageDie } = battery;
  if (!isLobbed(weapon)) return [];
  const ship = plan.firer;
  const diced = battery.directions > 1;
  const landings = volley.faces.map((face, die) => {
    const hit = isHit(face, number);
    const direction = hit || !diced ? 1 : rollOne(dice, { purpose: 'direction', sides: D8, count: 1, ship });
    if (hit) return { face, hit, direction, ship: isSaved(volley, die) ? null : plan.target };
    const fall = plan.salvo?.falls?.find((each) => each.face === face && each.direction === direction);
    return { face, hit, direction, ship: fall === undefined ? spot(face, direction) : fall.ship };
  });
  const count = landings.filter((landing) => landing.ship !== null).length;
  const faces = count === 0 ? [] : dice.roll({ purpose: 'shell', sides: damageDie, count, ship });
  let next = 0;
  return landings.map((landing): Shell => {
    if (landing.ship === null) return { weapon, ...landing, damage: 0 };
    const rolled = faces[next++] ?? 0;
    const damage = shellDamage(battery, rolled);
    return damage === rolled ? { weapon, ...landing, damage } : { weapon, ...landing, damage, rolled };
  });
}

/** `scored` has a battery once for each of her criticals. */
function rollCriticals(plan: Plan, scored: readonly ResolvedBattery[], dice: GameDice): CriticalHit[] {
  if (scored.length === 0) return [];
  const faces = dice.roll({ purpose: 'critical', sides: D6, count: scored.length, ship: plan.firer });
  return scored.map(({ aim, criticals }, index) => {
    const face = faces[index] as CriticalFace;
    const { effect, damage, dice: own, marker } = criticals[face];
    const hit: Mutable<CriticalHit> = { aim, face, effect, damage };
    if (marker !== undefined) hit.marker = marker;
    if (own !== undefined) {
      hit.faces = dice.roll({
        purpose: 'criticalDamage',
        sides: own.sides,
        count: own.count,
        ship: plan.firer,
      });
      hit.damage = Math.max(
        0,
        hit.faces.reduce((sum, each) => sum + each, own.plus),
      );
    }
    return hit;
  });
}

/** It is not taken where a pass would save nothing. */
function rollSavingTest(
  saving: SavingTest | undefined,
  atStake: number,
  dice: GameDice,
): SavingResult | null {
  if (saving === undefined || atStake === 0) return null;
  const { faces, passed } = rollTest(saving.test, dice);
  return { faces, passed, saved: passed ? atStake : 0 };
}

function damageOf(target: string, points: number, shells: readonly Shell[]): Damage[] {
  const totals = [{ ship: target, points }];
  for (const { ship, damage } of shells) {
    if (ship === null || ship === target) continue;
    const total = totals.find((each) => each.ship === ship);
    if (total === undefined) totals.push({ ship, points: damage });
    else total.points += damage;
  }
  return points === 0 ? totals.slice(1) : totals;
}

export function rollShot(rules: Rules, plan: Plan, dice: GameDice, spot: Spotter = () => null): Outcome {
  const batteries = resolveBatteries(rules, plan.salvo);
  const volleys = rollVolleys(plan, batteries, dice);
  const shells: Shell[] = [];
  const scored: ResolvedBattery[] = [];
  let hits = 0;
  let guns = 0;
  let multiplied = 0;
  for (let at = 0; at < volleys.length; at++) {
    const battery = batteries[at];
    const volley = volleys[at];
    if (battery === undefined || volley === undefined) continue;
    hits += volley.hits;
    for (let n = 0; n < volley.criticals; n++) scored.push(battery);
    if (isLobbed(battery.weapon)) shells.push(...rollShells(plan, battery, volley, dice, spot));
    else {
      guns += volley.hits * battery.damage;
      multiplied += volley.hits * battery.damage * battery.multiplier;
    }
  }
  const criticals = rollCriticals(plan, scored, dice);
  let critical = 0;
  for (const { damage } of criticals) critical += damage;
  const cancelled = rollSavingTest(plan.cancelCriticals, critical, dice);
  const test = plan.muskets === null ? null : rollTest(plan.muskets, dice);
  const muskets = test && {
    faces: test.faces,
    passed: test.passed,
    damage: test.passed ? rules.muskets.damage : 0,
  };
  let points = multiplied + critical - (cancelled?.saved ?? 0) + (muskets?.damage ?? 0);
  if (hits > 0 && plan.salvo?.extraDamage) points += totalOf(plan.salvo.extraDamage);
  for (const shell of shells) if (shell.ship === plan.target) points += shell.damage;
  const halve = rollSavingTest(plan.halve, points - halved(points), dice);
  const damage = damageOf(plan.target, points - (halve?.saved ?? 0), shells);
  const outcome: Mutable<Outcome> = { volleys, hits, guns, multiplied, shells, criticals, muskets, damage };
  if (cancelled !== null) outcome.cancelCriticals = cancelled;
  if (halve !== null) outcome.halve = halve;
  return outcome;
}

export function damageTo(outcome: Outcome, ship: string): number {
  return outcome.damage.find((each) => each.ship === ship)?.points ?? 0;
}

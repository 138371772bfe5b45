import { D10, D6, D8, rollOne } from '../dice/dice.js';
import type { Rules } from '../rules/ruleset.js';
import { rollTest, type GameDice, type GameRoll, type TestResult } from '../rules/skill.js';
import { isLobbed, type Aim, type LobbedWeapon, type Weapon } from '../rules/terms.js';
import { resolveBatteries, type ResolvedBattery } from './batteries.js';
import type { CriticalRow, CriticalFace } from './criticals.js';
import type { Plan } from './plan.js';
import { isHit } from './to-hit.js';

export interface Volley {
  readonly weapon: Weapon;
  /** The faces that count, ten as 10; empty if the guns were not rolled. */
  readonly faces: readonly number[];
  /** The first throw, where misses were rolled again. */
  readonly first: readonly number[] | null;
  /** Criticals included. */
  readonly hits: number;
  readonly criticals: number;
}

export interface Shell {
  readonly weapon: LobbedWeapon;
  readonly face: number;
  readonly hit: boolean;
  /** See `Fall`. */
  readonly direction: number;
  /** The ship that it hit or fell on; null in the sea. */
  readonly ship: string | null;
  readonly damage: number;
}

export interface CriticalHit extends CriticalRow {
  readonly aim: Aim;
  readonly face: number;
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
  /** Every ship that took any, uncapped by her points; the target first. */
  readonly damage: readonly Damage[];
}

/** Tells whom a missed shell fell on, where the plan does not know. */
export type Spotter = (face: number, direction: number) => string | null;

function rollVolley(plan: Plan, battery: ResolvedBattery, dice: GameDice): Volley {
  const { weapon, dice: count, number } = battery;
  if (number <= 0 && !isLobbed(weapon)) return { weapon, faces: [], first: null, hits: 0, criticals: 0 };
  const roll: GameRoll = { purpose: weapon, sides: D10, count, ship: plan.firer, number };
  let faces = dice.roll(roll);
  let first: readonly number[] | null = null;
  const misses = battery.rerollsMisses ? faces.filter((face) => !isHit(face, number)).length : 0;
  if (misses > 0) {
    const again = dice.roll({ ...roll, count: misses, again: true });
    let next = 0;
    first = faces;
    faces = first.map((face) => (isHit(face, number) ? face : (again[next++] ?? face)));
  }
  let hits = 0;
  let criticals = 0;
  for (const face of faces) {
    if (!isHit(face, number)) continue;
    hits++;
    if (face <= battery.criticalOn) criticals++;
  }
  return { weapon, faces, first, hits, criticals };
}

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
  const landings = volley.faces.map((face) => {
    const hit = isHit(face, number);
    const direction = hit || !diced ? 1 : rollOne(dice, { purpose: 'direction', sides: D8, count: 1, ship });
    if (hit) return { face, hit, direction, ship: plan.target };
    const fall = plan.salvo?.falls?.find((each) => each.face === face && each.direction === direction);
    return { face, hit, direction, ship: fall === undefined ? spot(face, direction) : fall.ship };
  });
  const count = landings.filter((landing) => landing.ship !== null).length;
  const faces = count === 0 ? [] : dice.roll({ purpose: 'shell', sides: damageDie, count, ship });
  let next = 0;
  return landings.map((landing) => ({
    weapon,
    ...landing,
    damage: landing.ship === null ? 0 : (faces[next++] ?? 0),
  }));
}

/** `scored` has a battery once for each of her criticals. */
function rollCriticals(plan: Plan, scored: readonly ResolvedBattery[], dice: GameDice): CriticalHit[] {
  if (scored.length === 0) return [];
  const faces = dice.roll({ purpose: 'critical', sides: D6, count: scored.length, ship: plan.firer });
  return scored.map(({ aim, criticals }, index) => {
    const face = faces[index] as CriticalFace;
    return { aim, face, effect: criticals[face].effect, damage: criticals[face].damage };
  });
}

function damageOf(target: string, direct: number, shells: readonly Shell[]): Damage[] {
  const totals = [{ ship: target, points: direct }];
  for (const { ship, damage } of shells) {
    if (ship === null) continue;
    const total = totals.find((each) => each.ship === ship);
    if (total === undefined) totals.push({ ship, points: damage });
    else total.points += damage;
  }
  return totals[0]?.points === 0 ? totals.slice(1) : totals;
}

export function rollShot(rules: Rules, plan: Plan, dice: GameDice, spot: Spotter = () => null): Outcome {
  const volleys: Volley[] = [];
  const lobbed: [ResolvedBattery, Volley][] = [];
  const scored: ResolvedBattery[] = [];
  let hits = 0;
  let guns = 0;
  let multiplied = 0;
  for (const battery of resolveBatteries(rules, plan.salvo)) {
    const volley = rollVolley(plan, battery, dice);
    volleys.push(volley);
    hits += volley.hits;
    guns += volley.hits * battery.damage;
    multiplied += volley.hits * battery.damage * battery.multiplier;
    if (isLobbed(battery.weapon)) lobbed.push([battery, volley]);
    for (let n = 0; n < volley.criticals; n++) scored.push(battery);
  }
  const shells = lobbed.flatMap(([battery, volley]) => rollShells(plan, battery, volley, dice, spot));
  const criticals = rollCriticals(plan, scored, dice);
  const test = plan.muskets === null ? null : rollTest(plan.muskets, dice);
  const muskets = test && {
    faces: test.faces,
    passed: test.passed,
    damage: test.passed ? rules.muskets.damage : 0,
  };
  let direct = multiplied + (muskets?.damage ?? 0);
  for (const critical of criticals) direct += critical.damage;
  return {
    volleys,
    hits,
    guns,
    multiplied,
    shells,
    criticals,
    muskets,
    damage: damageOf(plan.target, direct, shells),
  };
}

export function damageTo(outcome: Outcome, ship: string): number {
  return outcome.damage.find((each) => each.ship === ship)?.points ?? 0;
}

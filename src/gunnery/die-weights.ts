// The ways in which each die of a plan can fall, as whole numbers, by the damage that the target takes.
import { D10, D6 } from '../dice/dice.js';
import type { Pool } from '../dice/distribution.js';
import type { Rules } from '../rules/ruleset.js';
import { waysToPass, type SkillTest } from '../rules/skill.js';
import { isLobbed } from '../rules/terms.js';
import { resolveBatteries, type ResolvedBattery } from './batteries.js';
import { CRITICAL_FACES } from './criticals.js';
import type { Plan } from './plan.js';
import { highestHit, isHit } from './to-hit.js';

/** Which ways to count: all, those with no critical, or those with no hit at all. */
export type Counting = 'all' | 'no-critical' | 'no-hit';

/** Of `total` ways for one D10, so many are plain hits, criticals, misses that fall on the target, or harmless. */
interface FaceCounts {
  readonly plain: number;
  readonly critical: number;
  readonly fallen: number;
  readonly harmless: number;
  readonly total: number;
}

function faceCountsOf(plan: Plan, battery: ResolvedBattery): FaceCounts {
  const { number, directions, rerollsMisses: again } = battery;
  const hits = highestHit(number);
  const criticals = Math.min(hits, battery.criticalOn);
  const falls = isLobbed(battery.weapon) ? (plan.salvo?.falls ?? []) : [];
  const fallen = falls.filter((fall) => fall.ship === plan.target && !isHit(fall.face, number)).length;
  // With a second throw, a face stands if it hits at once or if it follows a miss.
  const misses = D10 - hits;
  const forHit = (again ? D10 + misses : 1) * directions;
  const forMiss = again ? misses : 1;
  return {
    plain: (hits - criticals) * forHit,
    critical: criticals * forHit,
    fallen: fallen * forMiss,
    harmless: (misses * directions - fallen) * forMiss,
    total: (again ? D10 * D10 : D10) * directions,
  };
}

/** The equally likely amounts of one hit. */
function hitValues({ weapon, damage, multiplier, damageDie }: ResolvedBattery): number[] {
  return isLobbed(weapon)
    ? Array.from({ length: damageDie }, (_, index) => index + 1)
    : [damage * multiplier];
}

function add(weights: number[], value: number, ways: number): void {
  if (ways === 0) return;
  while (weights.length <= value) weights.push(0);
  weights[value] = (weights[value] ?? 0) + ways;
}

function musketPool(rules: Rules, test: SkillTest, failuresOnly: boolean): Pool {
  const { pass, total } = waysToPass(test);
  const weights = [total - pass];
  if (!failuresOnly) add(weights, rules.muskets.damage, pass);
  return { weights, total, count: 1 };
}

export function poolsOf(rules: Rules, plan: Plan, counting: Counting): Pool[] {
  const { salvo, muskets } = plan;
  const pools = resolveBatteries(rules, salvo).map((battery): Pool => {
    const split = faceCountsOf(plan, battery);
    const values = hitValues(battery);
    const weights = [split.harmless * values.length * D6];
    for (const value of values) {
      add(weights, value, (split.fallen + (counting === 'no-hit' ? 0 : split.plain)) * D6);
      if (counting !== 'all') continue;
      for (const face of CRITICAL_FACES) add(weights, value + battery.criticals[face].damage, split.critical);
    }
    return { weights, total: split.total * values.length * D6, count: battery.dice };
  });
  // Muskets that fire alone hit by passing their test.
  if (muskets !== null) pools.push(musketPool(rules, muskets, salvo === null && counting === 'no-hit'));
  return pools;
}

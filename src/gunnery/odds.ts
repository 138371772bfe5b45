import { chanceOfAtLeast, power, ratio, weightedSum, weightFrom } from '../dice/distribution.js';
import type { Distribution, Pool } from '../dice/distribution.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import type { Plan } from './plan.js';
import type { Counting } from './die-weights.js';
import { distributionOf, meanOf, weighShot } from './shot-weights.js';

/** Exact, before any die. Chances are 0 or 1 only where that is certain. */
export interface ShotOdds {
  /** What the target takes, uncapped by her points. */
  readonly damage: Distribution;
  readonly mean: number;
  /** At least one die hits; for muskets alone, they pass their test. */
  readonly hit: number;
  readonly critical: number;
  /** She ends below her break value, or sinks. */
  readonly broken: number;
  readonly sink: number;
  /** With luck to spend, the odds take it that any damage below this is rolled again. Otherwise 0. */
  readonly rerollBelow: number;
}

function waysIn(pools: readonly Pool[]): bigint {
  let ways = 1n;
  for (const { weights, count } of pools)
    ways *= power(BigInt(weights.reduce((sum, each) => sum + each, 0)), count);
  return ways;
}

/** `part` of the ways, once the `rerolled` ways that give less than `least` are thrown afresh. */
function withSecondThrow(part: Distribution, least: number, rerolled: bigint): Distribution {
  const { weights, total } = part;
  return {
    weights: weights.map((weight, value) => weight * (value < least ? rerolled : total + rerolled)),
    total: total * total,
  };
}

/** The least damage that leaves her below her break value, or sunk. */
export function damageToBreak(target: Pick<Ship, 'points' | 'break'>): number {
  return Math.min(target.points, target.points - target.break + 1);
}

export function oddsOf(rules: Rules, plan: Plan, target: Pick<Ship, 'points' | 'break'>): ShotOdds {
  const first = distributionOf(weighShot(rules, plan, 'all'));
  // Rolling again pays exactly when the first throw is below the mean.
  const rerollBelow = plan.luck === null ? 0 : Number((weightedSum(first) + first.total - 1n) / first.total);
  const rerolled = rerollBelow === 0 ? 0n : first.total - weightFrom(first, rerollBelow);
  const damage = rerolled === 0n ? first : withSecondThrow(first, rerollBelow, rerolled);
  const chanceBeyond = (counting: Counting): number => {
    const weights = weighShot(rules, plan, counting);
    if (rerolled === 0n && 'pools' in weights)
      return ratio(damage.total - waysIn(weights.pools), damage.total);
    const part = distributionOf(weights);
    const ways = weightFrom(rerolled === 0n ? part : withSecondThrow(part, rerollBelow, rerolled), 0);
    return ratio(damage.total - ways, damage.total);
  };
  return {
    damage,
    mean: ratio(weightedSum(damage), damage.total),
    hit: chanceBeyond('no-hit'),
    critical: chanceBeyond('no-critical'),
    broken: chanceOfAtLeast(damage, damageToBreak(target)),
    sink: chanceOfAtLeast(damage, target.points),
    rerollBelow,
  };
}

/** The mean of one throw, luck aside: far cheaper than `oddsOf`, for reports and captains. */
export function meanDamage(rules: Rules, plan: Plan): number {
  return meanOf(weighShot(rules, plan, 'all'));
}

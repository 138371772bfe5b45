// The whole of a shot as weights, for plans whose dice depend on each other.
import { mixtureOf, ratio, sumOf, sumWithRetries, weightedSum } from '../dice/distribution.js';
import type { Distribution, Pool, RetriedPool, Share } from '../dice/distribution.js';
import { totalOf, type Rules } from '../rules/ruleset.js';
import { waysToPass, type PassingWays } from '../rules/skill.js';
import { halved, rerollsOf } from './batteries.js';
import { gunPools, isIndependent, musketPool, poolsOf, type Counting } from './die-weights.js';
import type { Plan } from './plan.js';

interface DependentWeights {
  readonly guns: readonly RetriedPool[];
  readonly rerolls: number;
  /** The damage that any hit adds, and the guns' ways with no hit. */
  readonly extra: { readonly damage: number; readonly missing: readonly RetriedPool[] } | null;
  /** The test that cancels critical damage, and the guns' ways if it is passed. */
  readonly cancelling: (PassingWays & { readonly guns: readonly RetriedPool[] }) | null;
  readonly muskets: Pool | null;
  readonly halving: PassingWays | null;
}

/** Plain data that settles the odds, so it can be the key of a cache. */
export type ShotWeights = { readonly pools: readonly Pool[] } | DependentWeights;

export function weighShot(rules: Rules, plan: Plan, counting: Counting): ShotWeights {
  if (isIndependent(plan)) return { pools: poolsOf(rules, plan, counting) };
  const { salvo, cancelCriticals, halve } = plan;
  return {
    guns: gunPools(rules, plan, counting),
    rerolls: rerollsOf(salvo),
    extra: salvo?.extraDamage
      ? { damage: totalOf(salvo.extraDamage), missing: gunPools(rules, plan, 'no-hit') }
      : null,
    cancelling: cancelCriticals
      ? { ...waysToPass(cancelCriticals.test), guns: gunPools(rules, plan, counting, true) }
      : null,
    muskets: musketPool(rules, plan, counting),
    halving: halve ? waysToPass(halve.test) : null,
  };
}

function afterTest(
  { pass, total }: PassingWays,
  passed: Omit<Share, 'times'>,
  failed: Distribution,
): Distribution {
  return mixtureOf(
    [
      { ...passed, times: pass },
      { of: failed, times: total - pass },
    ],
    failed.total * BigInt(total),
  );
}

export function distributionOf(weights: ShotWeights): Distribution {
  if ('pools' in weights) return sumOf(weights.pools);
  const { rerolls, extra, cancelling, muskets, halving } = weights;
  const ofGuns = (pools: readonly RetriedPool[]): Distribution => {
    const all = sumWithRetries(pools, rerolls);
    if (extra === null) return all;
    const missing = sumWithRetries(extra.missing, rerolls);
    const to = (value: number): number => value + extra.damage;
    return mixtureOf(
      [
        { of: all, times: 1, to },
        { of: missing, times: -1, to },
        { of: missing, times: 1 },
      ],
      all.total,
    );
  };
  let damage = ofGuns(weights.guns);
  if (cancelling !== null) damage = afterTest(cancelling, { of: ofGuns(cancelling.guns) }, damage);
  if (muskets !== null) {
    const of = damage;
    const shares = muskets.weights.map((times, more) => ({ of, times, to: (value: number) => value + more }));
    damage = mixtureOf(
      shares.filter(({ times }) => times > 0),
      of.total * BigInt(muskets.total),
    );
  }
  return halving === null ? damage : afterTest(halving, { of: damage, to: halved }, damage);
}

const waysOf = (weights: readonly number[]): number => weights.reduce((sum, ways) => sum + ways, 0);

function damageOf(weights: readonly number[]): number {
  let sum = 0;
  for (let value = 1; value < weights.length; value++) sum += value * (weights[value] ?? 0);
  return sum;
}

function meanOfPool({ weights, total, count }: Pool): number {
  return (damageOf(weights) * count) / total;
}

/** Follows the chance of each number of second throws left, die by die. `mean` is true only of pools that count every way. */
function followRetries(pools: readonly RetriedPool[], retries: number): { chance: number; mean: number } {
  let chances = Array.from({ length: retries + 1 }, (_, left): number => (left === retries ? 1 : 0));
  let mean = 0;
  for (const { weights, retried, total, count } of pools) {
    const [last, stands, again] = [waysOf(weights), waysOf(retried[0]), waysOf(retried[1])];
    const [once, twice] = [damageOf(weights), damageOf(retried[0]) + damageOf(retried[1])];
    for (let die = 0; die < count; die++) {
      const [none = 0] = chances;
      mean += (none * once + (1 - none) * twice) / total;
      chances = chances.map(
        (chance, left, all) => (chance * (left === 0 ? last : stands) + (all[left + 1] ?? 0) * again) / total,
      );
    }
  }
  return { chance: waysOf(chances), mean };
}

/** Means add up, so only halving, which rounds, needs the whole distribution. */
export function meanOf(weights: ShotWeights): number {
  if ('pools' in weights) return weights.pools.reduce((mean, pool) => mean + meanOfPool(pool), 0);
  const { guns, rerolls, extra, cancelling, muskets, halving } = weights;
  if (halving !== null) {
    const damage = distributionOf(weights);
    return ratio(weightedSum(damage), damage.total);
  }
  let { mean } = followRetries(guns, rerolls);
  if (cancelling !== null)
    mean += ((followRetries(cancelling.guns, rerolls).mean - mean) * cancelling.pass) / cancelling.total;
  if (extra !== null) mean += extra.damage * (1 - followRetries(extra.missing, rerolls).chance);
  return muskets === null ? mean : mean + meanOfPool(muskets);
}

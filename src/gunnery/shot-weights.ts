// The whole of a shot as weights, for plans whose dice depend on each other.
import { mixtureOf, sumOf, sumWithRetries } from '../dice/distribution.js';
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

/** Exact chances of the totals 0, 1, 2…: each is its weight out of `total`. */
export interface Distribution {
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

/** So many like dice. `weights[n]` of the `total` ways that one can fall give n; any other way is left out. */
export interface Pool {
  readonly weights: readonly number[];
  readonly total: number;
  readonly count: number;
}

export function power(base: bigint, exponent: number): bigint {
  let result = 1n;
  for (let rest = exponent, square = base; rest > 0; rest >>= 1) {
    if (rest & 1) result *= square;
    if (rest > 1) square *= square;
  }
  return result;
}

function pack(weights: readonly number[], bits: number): bigint {
  let die = 0n;
  weights.forEach((weight, value) => {
    if (weight > 0) die += BigInt(weight) << BigInt(value * bits);
  });
  return die;
}

const highestOf = (weights: readonly number[]): number => weights.findLastIndex((weight) => weight > 0);

function unpacked(packed: bigint, bits: number, highest: number, total: bigint): Distribution {
  const weights: bigint[] = [];
  unpack(packed, bits, packed === 0n ? 1 : highest + 1, weights);
  return { weights, total };
}

/**
 * The sum of independent pools. Each die's weights are packed side by side into one integer, in slots
 * too wide to carry, so that multiplying the integers convolves the weights (Kronecker substitution).
 */
export function sumOf(pools: readonly Pool[]): Distribution {
  let total = 1n;
  for (const pool of pools) total *= power(BigInt(pool.total), pool.count);
  const bits = total.toString(16).length * 4;
  let packed = 1n;
  let highest = 0;
  for (const { weights, count } of pools) {
    packed *= power(pack(weights, bits), count);
    highest += count * highestOf(weights);
  }
  return unpacked(packed, bits, highest, total);
}

/** Dice that fall as `retried` says while a second throw is left, and as `weights` says after. Both are out of `total`. */
export interface RetriedPool extends Pool {
  /** The ways that use no second throw, and those that use one. */
  readonly retried: readonly [stands: readonly number[], again: readonly number[]];
}

/** The same as multiplying by the packed die, which is nearly all zeros. */
function withDie(packed: bigint, weights: readonly number[], bits: number): bigint {
  let sum = 0n;
  weights.forEach((weight, value) => {
    if (weight > 0) sum += (packed * BigInt(weight)) << BigInt(value * bits);
  });
  return sum;
}

/** The sum of pools that share so many second throws, which go to the first dice that want one. */
export function sumWithRetries(pools: readonly RetriedPool[], retries: number): Distribution {
  if (retries === 0) return sumOf(pools);
  let total = 1n;
  for (const pool of pools) total *= power(BigInt(pool.total), pool.count);
  const bits = total.toString(16).length * 4;
  let byRetriesLeft: bigint[] = Array.from({ length: retries + 1 }, (_, left) =>
    left === retries ? 1n : 0n,
  );
  let highest = 0;
  for (const { weights, retried, count } of pools) {
    const [stands, again] = retried;
    for (let die = 0; die < count; die++) {
      byRetriesLeft = byRetriesLeft.map(
        (ways, left, all) =>
          withDie(ways, left === 0 ? weights : stands, bits) + withDie(all[left + 1] ?? 0n, again, bits),
      );
    }
    highest += count * Math.max(highestOf(weights), ...retried.map(highestOf));
  }
  return unpacked(
    byRetriesLeft.reduce((sum, ways) => sum + ways, 0n),
    bits,
    highest,
    total,
  );
}

/** Some ways of a distribution, each counted `times` and moved to the total that `to` gives. */
export interface Share {
  readonly of: Distribution;
  readonly times: number;
  readonly to?: (value: number) => number;
}

export function mixtureOf(shares: readonly Share[], total: bigint): Distribution {
  const weights = [0n];
  for (const { of, times, to } of shares) {
    of.weights.forEach((weight, value) => {
      const moved = to?.(value) ?? value;
      while (weights.length <= moved) weights.push(0n);
      weights[moved] = (weights[moved] ?? 0n) + weight * BigInt(times);
    });
  }
  return {
    weights: weights.slice(0, Math.max(1, weights.findLastIndex((weight) => weight > 0n) + 1)),
    total,
  };
}

/** Every shift copies the integer, so a long one is halved first. */
function unpack(packed: bigint, bits: number, slots: number, weights: bigint[]): void {
  if (slots > 32) {
    const half = slots >> 1;
    unpack(BigInt.asUintN(half * bits, packed), bits, half, weights);
    unpack(packed >> BigInt(half * bits), bits, slots - half, weights);
    return;
  }
  const slot = BigInt(bits);
  for (let left = slots, rest = packed; left > 0; left--, rest >>= slot)
    weights.push(BigInt.asUintN(bits, rest));
}

const DOUBLE_LIMIT = 1n << 1000n;

/** The one division, made last. It is 0 or 1 only when the fraction is exactly that. */
export function ratio(part: bigint, whole: bigint): number {
  if (part === 0n) return 0;
  const excess = whole < DOUBLE_LIMIT ? 0n : BigInt(whole.toString(16).length * 4 - 960);
  const value =
    excess === 0n ? Number(part) / Number(whole) : Number(part >> excess) / Number(whole >> excess);
  return part < whole ? Math.min(Math.max(value, Number.MIN_VALUE), 1 - Number.EPSILON / 2) : value;
}

/** The weight of the totals from `least` up. */
export function weightFrom({ weights }: Distribution, least: number): bigint {
  let sum = 0n;
  for (let value = Math.max(0, least); value < weights.length; value++) sum += weights[value] ?? 0n;
  return sum;
}

export function chanceOfAtLeast(distribution: Distribution, least: number): number {
  return ratio(weightFrom(distribution, least), distribution.total);
}

/** The mean, times the distribution's total. */
export function weightedSum({ weights }: Distribution): bigint {
  let tail = 0n;
  let sum = 0n;
  for (let value = weights.length - 1; value > 0; value--) {
    tail += weights[value] ?? 0n;
    sum += tail;
  }
  return sum;
}

export function chancesOf({ weights, total }: Distribution): number[] {
  return weights.map((weight) => ratio(weight, total));
}

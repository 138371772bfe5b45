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
    let die = 0n;
    weights.forEach((weight, value) => {
      if (weight > 0) die += BigInt(weight) << BigInt(value * bits);
    });
    packed *= power(die, count);
    highest += count * weights.findLastIndex((weight) => weight > 0);
  }
  const weights: bigint[] = [];
  unpack(packed, bits, packed === 0n ? 1 : highest + 1, weights);
  return { weights, total };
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

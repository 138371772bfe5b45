import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfAtLeast, chancesOf, ratio, sumOf, weightedSum } from './distribution.js';

const TWO_D6 = sumOf([{ weights: [0, 1, 1, 1, 1, 1, 1], total: 6, count: 2 }]);

function convolve(a, b) {
  const sum = new Array(a.length + b.length - 1).fill(0n);
  a.forEach((x, i) => b.forEach((y, j) => (sum[i + j] += x * BigInt(y))));
  return sum;
}

test('two D6 make the familiar triangle', () => {
  expect(TWO_D6).toEqual({ weights: [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map(BigInt), total: 36n });
  expect(weightedSum(TWO_D6)).toBe(7n * 36n);
  expect(chancesOf(TWO_D6)[7]).toBe(1 / 6);
  expect([-3, 2, 11, 13].map((least) => chanceOfAtLeast(TWO_D6, least))).toEqual([1, 1, 1 / 12, 0]);
});

test('no dice make a certain 0', () => {
  expect(sumOf([])).toEqual({ weights: [1n], total: 1n });
});

test('a weight as large as the total does not carry into the next', () => {
  expect(sumOf([{ weights: [0, 16], total: 16, count: 2 }]).weights).toEqual([0n, 0n, 256n]);
});

test('a sum of pools equals long multiplication', () => {
  const pool = fc
    .tuple(fc.array(fc.nat(600), { maxLength: 6 }), fc.integer({ min: 1, max: 600 }), fc.nat(12))
    .map(([first, last, count]) => ({
      weights: [...first, last],
      total: first.reduce((a, b) => a + b, last),
      count,
    }));
  fc.assert(
    fc.property(fc.array(pool, { maxLength: 3 }), (pools) => {
      const dice = pools.flatMap(({ weights, count }) => new Array(count).fill(weights));
      expect(sumOf(pools).weights).toEqual(dice.reduce(convolve, [1n]));
    }),
  );
});

test('a ratio is 0 or 1 only when it is exactly that, however large its terms', () => {
  for (const whole of [10n ** 30n, 10n ** 400n]) {
    expect([ratio(0n, whole), ratio(whole, whole)]).toEqual([0, 1]);
    expect(ratio(1n, whole)).toBeGreaterThan(0);
    expect(ratio(whole - 1n, whole)).toBeLessThan(1);
    expect(ratio(whole * 250n, whole * 3n)).toBeCloseTo(250 / 3, 12);
  }
});

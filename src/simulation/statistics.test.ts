import { expect, it } from 'vitest';
import { changeInShare, meanOf, shareOf } from './statistics.js';

const near = (value, low, high) => ({
  value: expect.closeTo(value, 4),
  low: expect.closeTo(low, 4),
  high: expect.closeTo(high, 4),
});

it.each([
  [50, 100, near(0.5, 0.40383, 0.59617)],
  [81, 263, near(0.30798, 0.25529, 0.36621)],
  [0, 20, near(0, 0, 0.16113)],
  [20, 20, near(1, 0.83887, 1)],
  [0, 0, near(0, 0, 1)],
])('gives %i of %i its Wilson interval', (count, games, estimate) => {
  expect(shareOf(count, games)).toEqual(estimate);
});

const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

it.each([
  [0.1, 0.1],
  [0.3, 0.1],
  [0.02, 0.2],
])('covers the true change about 95 times in 100, with gains at %f and losses at %f', (gain, loss) => {
  const games = 60;
  let covered = 0;
  for (let gains = 0; gains <= games; gains++) {
    for (let losses = 0; gains + losses <= games; losses++) {
      const ways = choose(games, gains) * choose(games - gains, losses);
      const { low, high } = changeInShare(gains - losses, gains + losses, games);
      if (low <= gain - loss && gain - loss <= high)
        covered += ways * gain ** gains * loss ** losses * (1 - gain - loss) ** (games - gains - losses);
    }
  }
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThan(0.97);
});

it('claims no certainty from a few pairs that agree', () => {
  expect(changeInShare(0, 0, 8)).toEqual(near(0, -0.196, 0.196));
});

it('gives a mean its interval, from two games on', () => {
  // 1, 2, 3 and 6: the variance is 14/3.
  expect(meanOf(12, 50, 4)).toEqual(near(3, 0.883, 5.117));
  expect(meanOf(3, 9, 1)).toBeNull();
});

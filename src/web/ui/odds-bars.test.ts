import { expect, test } from 'vitest';
import { sumOf } from '../../dice/distribution.js';
import { barsOf } from './odds-bars.js';

const dice = (count: number) => sumOf([{ weights: [5, 0, 4, 0, 0, 0, 0, 0, 0, 0, 1], total: 10, count }]);

test.each([0, 1, 3, 9, 100])('the bars of %i dice are few, and hold every total once', (count) => {
  const bars = barsOf(dice(count));
  expect(bars.length).toBeLessThanOrEqual(48);
  expect(bars.map(({ from }) => from)).toEqual([0, ...bars.slice(0, -1).map(({ to }) => to + 1)]);
  expect(bars.at(-1)?.to).toBe(count * 10);
  expect(bars.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 12);
});

test('a small pool has a bar for each total', () => {
  expect(barsOf(dice(1))[2]).toEqual({ from: 2, to: 2, chance: 0.4, atLeast: 0.5 });
});

import { expect, test } from 'vitest';
import { seededDice } from './seeded.js';

const roll = (seed, count, sides = 10) => seededDice(seed).roll({ purpose: 'test', sides, count });

/** Pearson's statistic, in standard deviations above what fair dice give. */
function surprise(cells, size) {
  const counts = new Array(size).fill(0);
  for (const cell of cells) counts[cell]++;
  expect(counts).toHaveLength(size);
  const expected = cells.length / size;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquared - (size - 1)) / Math.sqrt(2 * (size - 1));
}

test('a seed gives the same dice for good', () => {
  expect(roll(1805, 12).join(' ')).toMatchInlineSnapshot(`"3 3 10 9 4 10 8 10 6 3 7 3"`);
});

test('a number and its digits are one seed', () => {
  expect(roll(7, 20)).toEqual(roll('7', 20));
});

test('seeds that differ in any way give different dice', () => {
  const seeds = ['', '0', '00', 'ab', 'ba', 'a', 'A', 'ç', 2 ** 32, 2 ** 32 + 1, -1, 1];
  expect(new Set(seeds.map((seed) => roll(seed, 20).join())).size).toBe(seeds.length);
});

test.each([6, 8, 10])('a D%i is fair, and one face says nothing of the next', (sides) => {
  const faces = roll('fair', 40_000, sides).map((face) => face - 1);
  expect(surprise(faces, sides)).toBeLessThan(4);
  const pairs = faces.flatMap((face, at) => (at % 2 === 0 ? [] : [face * sides + faces[at - 1]]));
  expect(surprise(pairs, sides * sides)).toBeLessThan(4);
});

test.each([0, 1, 2])('die %i of neighbouring seeds is uniform and unrelated', (index) => {
  const faces = Array.from({ length: 20_000 }, (_, seed) => roll(seed, 3)[index] - 1);
  expect(surprise(faces, 10)).toBeLessThan(4);
  for (const step of [1, 10]) {
    expect(
      surprise(
        faces.slice(step).map((face, at) => face * 10 + faces[at]),
        100,
      ),
    ).toBeLessThan(4);
  }
});

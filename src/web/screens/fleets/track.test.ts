import { expect, test } from 'vitest';
import { trackOf } from './track.js';

test('the marked box is the one whose ticking takes her below her break value', () => {
  const { worth, boxes } = trackOf(5, 3);
  expect(worth).toBe(1);
  expect(boxes.map(({ points, zone }) => `${points} ${zone}`)).toEqual([
    '5 sound',
    '4 sound',
    '3 break',
    '2 broken',
    '1 broken',
  ]);
});

test('a ship that never strikes has no mark', () => {
  expect(new Set(trackOf(20, 0).boxes.map(({ zone }) => zone))).toEqual(new Set(['sound']));
});

test('a fortress has a box for each point, and a huge ship one for every few', () => {
  expect(trackOf(200, 67).boxes).toHaveLength(200);
  const { worth, boxes } = trackOf(1_000_000, 333_334);
  expect([worth, boxes.length, boxes.filter(({ zone }) => zone === 'break')]).toEqual([
    5000,
    200,
    [{ points: 335_000, zone: 'break' }],
  ]);
});

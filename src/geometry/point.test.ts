import { expect, test } from 'vitest';
import { snap, towards, within } from './point.js';

test('a comparison allows a millionth of a UD, and no more', () => {
  expect([3, 3.0000009, 3.000002].map((distance) => within(distance, 3))).toEqual([true, true, false]);
});

test('positions snap to thousandths, and never to a negative zero', () => {
  expect([1.23449, -1.2346, -0.0001].map(snap)).toEqual([1.234, -1.235, 0]);
});

test('a direction has unit length, even between a point and itself', () => {
  expect(towards({ x: 1, y: 1 }, { x: 4, y: 5 })).toEqual({ x: 0.6, y: 0.8 });
  expect(towards({ x: 1, y: 1 }, { x: 1, y: 1 })).toEqual({ x: 0, y: 1 });
});

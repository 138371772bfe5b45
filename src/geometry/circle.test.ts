import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boxes,
  circles,
  flatBox,
  flatDistance,
  flatPoint,
  flatSegment,
  points,
} from '../../test/support/shapes.js';
import { circleClearance, crossesCircle } from './circle.js';

test('a tangent does not cross a circle', () => {
  const circle = { x: 0, y: 0, radius: 2 };
  expect([2, 1.999].map((y) => crossesCircle(circle, { x: -5, y }, { x: 5, y }))).toEqual([false, true]);
});

test('crossing agrees with flatten-js', () => {
  fc.assert(
    fc.property(circles(3), points(5), points(5), (circle, from, to) => {
      const [away] = flatPoint(circle).distanceTo(flatSegment(from, to));
      expect(crossesCircle(circle, from, to)).toBe(away < circle.radius);
    }),
  );
});

test('the clearance from a box agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(3), circles(3), (shape, circle) => {
      expect(circleClearance(shape, circle)).toBeCloseTo(
        flatDistance(flatBox(shape), circle) - circle.radius,
        6,
      );
    }),
  );
});

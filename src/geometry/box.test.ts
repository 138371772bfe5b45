import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxes, flatBox, flatCrosses, flatDistance, flatOverlap, points } from '../../test/support/shapes.js';
import { box, clearance, corners, covers, crossesBox, gap, nearestInBox, overlap } from './box.js';
import { distance } from './point.js';

const upright = (x, y) => box({ x, y, heading: 0 }, 4, 2);
const RUNS = { numRuns: 400 };

test('corners run clockwise from the front left', () => {
  expect(corners(box({ x: 10, y: 0, heading: 90 }, 4, 2))).toEqual([
    { x: 12, y: 1 },
    { x: 12, y: -1 },
    { x: 8, y: -1 },
    { x: 8, y: 1 },
  ]);
});

test('touching is not overlapping', () => {
  expect(overlap(upright(0, 0), upright(2, 1))).toBe(false);
  expect(overlap(upright(0, 0), upright(1.999, 1))).toBe(true);
});

test('a box covers its own edge', () => {
  expect([1, 1.001].map((x) => covers(upright(0, 0), { x, y: 0 }))).toEqual([true, false]);
});

test('a segment that grazes an edge or a corner does not cross', () => {
  expect(crossesBox(upright(0, 0), { x: 1, y: -5 }, { x: 1, y: 5 })).toBe(false);
  expect(crossesBox(upright(0, 0), { x: 0, y: 3 }, { x: 2, y: 1 })).toBe(false);
  expect(crossesBox(upright(0, 0), { x: 0.999, y: -5 }, { x: 0.999, y: 5 })).toBe(true);
});

test('overlap agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(2), boxes(2), (a, b) => {
      expect(overlap(a, b)).toBe(flatOverlap(flatBox(a), flatBox(b)));
    }),
    RUNS,
  );
});

test('the gap agrees with flatten-js, runs from one box to the other, and is no less than the clearance', () => {
  fc.assert(
    fc.property(boxes(5), boxes(5), (a, b) => {
      fc.pre(!overlap(a, b));
      const found = gap(a, b);
      expect(found.distance).toBeCloseTo(flatBox(a).distanceTo(flatBox(b))[0], 6);
      expect([covers(a, found.from), covers(b, found.to)]).toEqual([true, true]);
      expect(clearance(a, b)).toBeLessThanOrEqual(found.distance + 1e-9);
    }),
    RUNS,
  );
});

test('the nearest point agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(2), points(3), (shape, point) => {
      expect(distance(point, nearestInBox(shape, point))).toBeCloseTo(flatDistance(flatBox(shape), point), 6);
    }),
    RUNS,
  );
});

test('crossing agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(2), points(4), points(4), (shape, from, to) => {
      expect(crossesBox(shape, from, to)).toBe(flatCrosses(flatBox(shape), from, to));
    }),
    RUNS,
  );
});

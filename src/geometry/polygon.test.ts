import Flatten from '@flatten-js/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, boxes, flatBox, flatPoint, flatPolygon, points } from '../../test/support/shapes.js';
import { box, corners } from './box.js';
import { direction } from './compass.js';
import { advance, distance } from './point.js';
import { clip, halfPlane, nearestOnOutline } from './polygon.js';

const SQUARE = corners(box({ x: 0, y: 0, heading: 0 }, 2, 2));
const EAST = halfPlane({ x: 0, y: 0 }, { x: 1, y: 0 });

test('a margin moves the cut inward', () => {
  expect(
    clip(SQUARE, EAST, 0.5)
      .map(({ x }) => x)
      .sort(),
  ).toEqual([0.5, 0.5, 1, 1]);
  expect(clip(SQUARE, EAST, 1.5)).toEqual([]);
});

test('clipping agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(1), points(1), between(0, 360), (shape, through, heading) => {
      const inward = direction(heading);
      const half = flatBox(box({ ...advance(through, inward, 20), heading }, 40, 40));
      const expected = Flatten.BooleanOperations.intersect(flatBox(shape), half);
      const kept = clip(corners(shape), halfPlane(through, inward), 0);
      expect(kept.length).toBe(expected.vertices.length);
      if (kept.length > 0) expect(flatPolygon(kept).area()).toBeCloseTo(expected.area(), 6);
    }),
    { numRuns: 200 },
  );
});

test('the nearest point of an outline agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(2), points(5), (shape, point) => {
      const [expected] = flatBox(shape).distanceTo(flatPoint(point));
      expect(distance(point, nearestOnOutline(corners(shape), point))).toBeCloseTo(expected, 6);
    }),
  );
});

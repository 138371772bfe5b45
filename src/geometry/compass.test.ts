import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, points } from '../../test/support/shapes.js';
import { bearing, compass, cosine, direction, sine, turnBetween } from './compass.js';

const radians = (degrees) => (degrees * Math.PI) / 180;

test('sine and cosine agree with Math', () => {
  fc.assert(
    fc.property(between(-720, 720), (degrees) => {
      expect(sine(degrees)).toBeCloseTo(Math.sin(radians(degrees)), 13);
      expect(cosine(degrees)).toBeCloseTo(Math.cos(radians(degrees)), 13);
    }),
    { numRuns: 1000 },
  );
});

test('the table of half degrees agrees with Math', () => {
  for (let degrees = -360; degrees <= 360; degrees += 0.5) {
    expect(direction(degrees).x).toBeCloseTo(Math.sin(radians(degrees)), 14);
    expect(direction(degrees).y).toBeCloseTo(Math.cos(radians(degrees)), 14);
  }
});

test('the four cardinal points are exact, with no negative zero', () => {
  expect([0, 90, 180, 270].map(direction)).toEqual([
    { x: 0, y: 1 },
    { x: 1, y: 0 },
    { x: 0, y: -1 },
    { x: -1, y: 0 },
  ]);
});

test('a bearing agrees with Math.atan2', () => {
  fc.assert(
    fc.property(points(50), points(50), (from, to) => {
      const expected = (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;
      expect(turnBetween(expected, bearing(from, to))).toBeCloseTo(0, 10);
    }),
    { numRuns: 1000 },
  );
});

test('a point bears north of itself', () => {
  expect(bearing({ x: 2, y: 3 }, { x: 2, y: 3 })).toBe(0);
});

test('a heading runs from 0 up to but not including 360', () => {
  expect([-90, 450, 360, -360, -0, -1e-20, 359.5].map(compass)).toEqual([270, 90, 0, 0, 0, 0, 359.5]);
});

test('a turn goes the shorter way, positive to starboard', () => {
  expect([turnBetween(350, 10), turnBetween(10, 350), turnBetween(0, 180), turnBetween(180, 0)]).toEqual([
    20, -20, 180, 180,
  ]);
});

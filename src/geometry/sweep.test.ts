import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, boxes, circles, flatBox, flatDistance, flatOverlap } from '../../test/support/shapes.js';
import { box } from './box.js';
import { advance } from './point.js';
import { sweepBox, sweepCircle } from './sweep.js';

const slid = (mover, by) => flatBox({ ...mover, ...advance(mover, mover.ahead, by) });

/** Inside the stretch the shapes overlap and outside it they do not, at a random spot and beside both ends. */
function expectStretch(stretch, spot, overlapsAt) {
  const ends = stretch === null ? [] : [stretch.from, stretch.to].flatMap((end) => [end - 0.01, end + 0.01]);
  for (const by of [spot, ...ends]) {
    expect(overlapsAt(by)).toBe(stretch !== null && by > stretch.from && by < stretch.to);
  }
}

test('a box that slides along the side of another never meets it', () => {
  const upright = (x, y) => box({ x, y, heading: 0 }, 3, 1);
  expect(sweepBox(upright(0, 0), upright(1, 6))).toBeNull();
  expect(sweepBox(upright(0, 0), upright(0.9, 6)).from).toBeCloseTo(3, 5);
  expect(sweepCircle(upright(0, 0), { x: 2.5, y: 6, radius: 2 })).toBeNull();
});

test('the sweep against a box agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(3), boxes(3), between(-6, 6), (mover, other, spot) => {
      expectStretch(sweepBox(mover, other), spot, (by) => flatOverlap(slid(mover, by), flatBox(other)));
    }),
    { numRuns: 200 },
  );
});

test('the sweep against a circle agrees with flatten-js', () => {
  fc.assert(
    fc.property(boxes(3), circles(3), between(-6, 6), (mover, circle, spot) => {
      expectStretch(
        sweepCircle(mover, circle),
        spot,
        (by) => flatDistance(slid(mover, by), circle) < circle.radius,
      );
    }),
    { numRuns: 200 },
  );
});

import Flatten from '@flatten-js/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, boxes, flatBox, flatPolygon, points } from '../../test/support/shapes.js';
import { abeam, enemy, firer, refusal, RULES, rulesWith, scene } from '../../test/support/ships.js';
import { box } from '../geometry/box.js';
import { distance } from '../geometry/point.js';
import { nearestOnOutline } from '../geometry/polygon.js';
import { baseOf } from '../rules/ship.js';
import { POSITIONS } from '../rules/terms.js';
import { fieldOf, isInField, mayCover, partInField } from './field.js';
import { runs } from '../../test/support/wide.js';

const field = (position, rules = RULES) => fieldOf(rules, baseOf(rules, firer()), position);
const tan = (degrees) => Math.tan((degrees * Math.PI) / 180);

test('the guns are in the middle of each face, with starboard to the right of her heading', () => {
  expect(POSITIONS.map((position) => field(position).guns)).toEqual([
    { x: 0, y: 1.5 },
    { x: -0.5, y: 0 },
    { x: 0.5, y: 0 },
    { x: 0, y: -1.5 },
  ]);
});

test('a broadside’s field is a lane as wide as her side', () => {
  expect([1.5, 1.501].map((y) => isInField(field('starboard'), { x: 19, y }))).toEqual([true, false]);
});

test.each([
  ['bow', 30, 11.5],
  ['stern', 45, -11.5],
])('the %s field opens by %i° in all, from the corners of the face', (position, angle, y) => {
  const edge = 0.5 + 10 * tan(angle / 2);
  const inside = [edge, -edge, edge + 0.001, -edge - 0.001].map((x) => isInField(field(position), { x, y }));
  expect(inside).toEqual([true, true, false, false]);
});

test('a field lies in front of its face, however wide it opens', () => {
  const wide = field('bow', rulesWith({ 'arcs.bow': 180 }));
  expect([1.6, 1.4].map((y) => isInField(wide, { x: 50, y }))).toEqual([true, false]);
});

test('a ship that only touches the edge is not in the field', () => {
  expect(refusal(scene([firer(), enemy(5, 3)]), { at: 'B' })).toBe('out-of-arc');
  expect(refusal(scene([firer(), enemy(5, 2.999)]), { at: 'B' })).toBeNull();
});

test('a ship is in a field that she straddles with no corner inside', () => {
  expect(refusal(scene([firer(), abeam(4, { size: 'XL' })]))).toBeNull();
});

test('a base that lies along the edges of the lane keeps just her four corners, at any heading', () => {
  for (let heading = 0; heading < 360; heading++) {
    const lane = fieldOf(RULES, box({ x: 7.3, y: -2.1, heading }, 3, 1), 'starboard');
    const { guns, outward } = lane;
    const alongside = box({ x: guns.x + 4 * outward.x, y: guns.y + 4 * outward.y, heading }, 3, 1);
    expect(partInField(lane, alongside), `heading ${heading}`).toHaveLength(4);
  }
});

test('the part of a base in a field, and the range to it, agree with flatten-js', () => {
  const cases = fc.tuple(
    points(1),
    between(0, 360),
    fc.constantFrom(...POSITIONS),
    between(0, 120),
    boxes(5),
  );
  fc.assert(
    fc.property(cases, ([centre, heading, position, arc, target]) => {
      const rules = rulesWith({ 'arcs.bow': arc, 'arcs.broadside': arc, 'arcs.stern': arc });
      const [half, out] = position === 'bow' || position === 'stern' ? [0.5, 1.5] : [1.5, 0.5];
      const facing = heading + { bow: 0, starboard: 90, stern: 180, port: 270 }[position];
      const place = ([x, y]) =>
        Flatten.point(x, y)
          .rotate((-facing * Math.PI) / 180)
          .translate(centre.x, centre.y);
      const far = half + 30 * tan(arc / 2);
      const outline = flatPolygon(
        [
          [-half, out],
          [half, out],
          [far, out + 30],
          [-far, out + 30],
        ].map(place),
      );
      const expected = Flatten.BooleanOperations.intersect(outline, flatBox(target));

      const ours = fieldOf(rules, box({ ...centre, heading }, 3, 1), position);
      const part = partInField(ours, target);
      expect(part?.length ?? 0).toBe(expected.vertices.length);
      if (part === null) return;
      expect(flatPolygon(part).area()).toBeCloseTo(expected.area(), 6);
      expect(distance(ours.guns, nearestOnOutline(part, ours.guns))).toBeCloseTo(
        expected.distanceTo(place([0, out]))[0],
        5,
      );
    }),
    { numRuns: runs(500) },
  );
});

test('the quick look never rules out a base that is in the field and in range', () => {
  fc.assert(
    fc.property(
      boxes(5),
      boxes(5),
      fc.constantFrom(...POSITIONS),
      between(0, 180),
      (base, target, position, arc) => {
        const rules = rulesWith({ 'arcs.bow': arc, 'arcs.broadside': arc, 'arcs.stern': arc });
        const drawn = fieldOf(rules, base, position);
        const part = partInField(drawn, target);
        if (part === null) return;
        const range = distance(drawn.guns, nearestOnOutline(part, drawn.guns));
        expect(mayCover(rules, base, position, range, target, target.halfLength + target.halfBeam)).toBe(
          true,
        );
      },
    ),
    { numRuns: runs(500) },
  );
});

test('the quick look rules out what lies behind the face, beyond an edge or out of range', () => {
  const covers = (x, y) => mayCover(RULES, baseOf(RULES, firer()), 'starboard', 10, { x, y }, 1);
  expect([covers(5, 0), covers(-5, 0), covers(5, 3), covers(12, 0)]).toEqual([true, false, false, false]);
});

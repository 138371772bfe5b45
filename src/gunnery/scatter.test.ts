import { expect, test } from 'vitest';
import { abeam, aim, enemy, fire, firer, friend, scene } from '../../test/support/ships.js';

const KETCH = firer({ guns: '1M' });
const damage = (others, faces, changes) =>
  fire(scene([KETCH, ...others], changes), faces, { at: 'B' }).outcome.damage;

test('a missed shell falls as far from the firer’s centre as its face, towards the target’s centre', () => {
  const { falls } = aim(scene([KETCH, enemy(4, 3, { size: 'XL' })])).plan.salvo;
  expect(falls).toHaveLength(10);
  for (const { face, x, y } of falls)
    expect([x, y]).toEqual([expect.closeTo(face * 0.8), expect.closeTo(face * 0.6)]);
});

test('it damages a friend that it falls on, and the face 0 is 10 UD', () => {
  expect(damage([abeam(15), friend(10, 0)], [0, 4])).toEqual([{ ship: 'F', points: 4 }]);
});

test('it may fall on the target, but is no hit', () => {
  expect(fire(scene([KETCH, enemy(7, 0)]), [7, 5]).outcome).toMatchObject({
    hits: 0,
    damage: [{ ship: 'B', points: 5 }],
  });
});

test('in the sea, it rolls no damage', () => {
  expect(damage([abeam(15)], [7])).toEqual([]);
});

test('it never falls on the firer', () => {
  expect(fire(scene([KETCH, enemy(0, 9)], { 'toHit.base': 0 }), [1], { from: 'bow' }).outcome.damage).toEqual(
    [],
  );
});

test('a ship that has struck takes no damage from it', () => {
  expect(damage([abeam(15), friend(7, 0, { status: 'struck' })], [7])).toEqual([]);
});

test('on the seam of two bases it falls on the first listed', () => {
  const [near, far] = [friend(6.5, 0), friend(7.5, 0, { id: 'G' })];
  expect(damage([abeam(15), near, far], [7, 2])[0].ship).toBe('F');
  expect(damage([abeam(15), far, near], [7, 2])[0].ship).toBe('G');
});

test('a lobbed die is rolled when the number is 0 or less, and then a 1 is a miss and no critical', () => {
  expect(fire(scene([KETCH, abeam(0)], { 'toHit.base': 0 }), [1, 6]).outcome).toMatchObject({
    hits: 0,
    criticals: [],
    damage: [{ ship: 'B', points: 6 }],
  });
});

test('scattered from the target, a D8 of 1 is beyond her and the others follow clockwise', () => {
  const { falls } = aim(scene([KETCH, enemy(9, 0)], { scatter: 'target' })).plan.salvo;
  const at = (direction) => falls.find((fall) => fall.face === 4 && fall.direction === direction);
  expect([1, 3, 5, 7].map(at)).toMatchObject([
    { x: 13, y: 0 },
    { x: 9, y: -4 },
    { x: 5, y: 0 },
    { x: 9, y: 4 },
  ]);
  expect(damage([enemy(9, 0), friend(9, -4)], [4, 3, 6], { scatter: 'target' })).toEqual([
    { ship: 'F', points: 6 },
  ]);
});

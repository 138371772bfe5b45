import { expect, test } from 'vitest';
import {
  ALONE,
  abeam,
  enemy,
  fire,
  firer,
  friend,
  RULES,
  scene,
  withDice,
} from '../../test/support/ships.js';
import { planShot } from './plan.js';
import { damageTo, rollShot } from './roll.js';

const damage = (guns, target, faces, changes, shot) =>
  damageTo(fire(scene([firer({ guns }), target], changes), faces, shot).outcome, 'B');
const STERN_ON_AND_CLOSE = enemy(4, 0, { heading: 90 });

test.each([
  ['1L', 1],
  ['1H', 2],
  ['1C', 3],
])('a hit of %s does %i', (guns, points) => {
  expect(damage(guns, abeam(5), [2])).toBe(points);
});

test.each([
  ['point blank doubles', abeam(3), 6],
  ['a bow rake doubles', enemy(7, 0, { heading: 270 }), 6],
  ['a stern rake trebles', enemy(7, 0, { heading: 90 }), 9],
  ['only the highest multiplier applies to', STERN_ON_AND_CLOSE, 9],
])('%s the guns’ damage', (_, target, points) => {
  expect(damage('1H-1L', target, [2, 2])).toBe(points);
});

test('a ruleset may multiply the multipliers', () => {
  expect(damage('1H-1L', STERN_ON_AND_CLOSE, [2, 2], { stacking: 'product' })).toBe(18);
});

test.each(['1M', '1R'])('a hit of %s does a D6, never multiplied', (guns) => {
  expect(damage(guns, STERN_ON_AND_CLOSE, [2, 5])).toBe(5);
});

test('criticals and muskets are added after multiplying', () => {
  expect(damage('1H', STERN_ON_AND_CLOSE, [1, 6, 5], {}, { muskets: true })).toBe(2 * 3 + 4 + 3);
});

test('a ship sinks at exactly 0 points, and damage is not capped', () => {
  const at = (points) => fire(scene([firer({ guns: '1C' }), abeam(5, { points })]), [2]);
  expect([4, 3, 1].map((points) => at(points).sunk)).toEqual([[], ['B'], ['B']]);
  expect(damageTo(at(1).outcome, 'B')).toBe(3);
});

test('a stray shell can sink a friend', () => {
  expect(fire(scene([firer({ guns: '1M' }), abeam(15), friend(7, 0, { points: 2 })]), [7, 2]).sunk).toEqual([
    'F',
  ]);
});

test('a Master Gunner rolls the misses of her first shot again, once', () => {
  const gunner = (spent) => scene([firer({ guns: '3H', upgrades: ['masterGunner'], spent }), abeam(5)]);
  expect(fire(gunner([]), [9, 2, 8, 3, 7]).outcome.volleys[0]).toMatchObject({
    first: [9, 2, 8],
    faces: [3, 2, 7],
    hits: 2,
  });
  expect(fire(gunner(['rerollFirstShot']), [9, 2, 8]).outcome.hits).toBe(1);
});

test('at a real table, the player is asked where a missed shell fell', () => {
  const facts = {
    position: 'bow',
    range: 12,
    rake: 'none',
    sight: 'clear',
    aim: 'low',
    timing: 'planned',
    falls: null,
  };
  const plan = planShot(ALONE, firer({ guns: '2M' }), abeam(12), facts, false);
  const outcome = withDice([6, 8, 4], (dice) =>
    rollShot(RULES, plan, dice, (face) => (face === 8 ? 'F' : null)),
  );
  expect(outcome.damage).toEqual([{ ship: 'F', points: 4 }]);
});

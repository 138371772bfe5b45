import { expect, test } from 'vitest';
import { aim, enemy, fire, firer, friend, refusal, scene } from '../../test/support/ships.js';

// Both are in the lane and in sight: B 4 UD off and C 7.
const NEAR = enemy(5, 2.5);
const FAR = enemy(8, -2, { id: 'C' });
const veterans = (sketch) => scene([firer({ crew: 'veteran', guns: '1H', ...sketch }), NEAR, FAR]);

test('a position fires at the nearest enemy, wherever she is listed', () => {
  expect(aim(scene([firer(), FAR, NEAR])).plan.target).toBe('B');
});

test('a nearer friend, or an enemy who has struck, is passed over', () => {
  expect(aim(scene([firer(), friend(5, 2.5), FAR])).plan.target).toBe('C');
  expect(aim(scene([firer(), { ...NEAR, status: 'struck' }, FAR])).plan.target).toBe('C');
});

test('a nearer enemy that no weapon can fire at is passed over', () => {
  const table = scene([firer({ guns: '1M' }), NEAR, FAR], { 'weapons.mortar.leastRange': 6 });
  expect(aim(table, { at: 'C' }).choice).toBeNull();
});

test('between equals the player chooses; with no choice, it is the first listed', () => {
  const table = scene([firer(), enemy(5, -2.5, { id: 'C' }), NEAR]);
  expect(aim(table).plan.target).toBe('C');
  expect(aim(table, { at: 'B' })).toMatchObject({ plan: { target: 'B' }, choice: null });
});

test.each(['regular', 'inexperienced'])('a crew that is %s may not name a farther ship', (crew) => {
  expect(refusal(scene([firer({ crew }), NEAR, FAR]), { at: 'C' })).toBe('not-nearest');
});

test('veterans fire at the ship that they name if they pass, and at the nearest if they fail', () => {
  expect(fire(veterans(), [4, 2], { at: 'C' }).outcome.damage).toEqual([{ ship: 'C', points: 2 }]);
  expect(fire(veterans(), [3, 2], { at: 'C' }).outcome.damage).toEqual([{ ship: 'B', points: 2 }]);
});

test('the odds are for the ship that is in fact fired at', () => {
  const table = scene([firer({ crew: 'veteran', guns: '1H' }), { ...NEAR, points: 1 }, FAR]);
  expect([4, 3].map((face) => fire(table, [face, 9], { at: 'C' }).odds.sink)).toEqual([0, 0.6]);
});

test('veterans take no test to name the nearest', () => {
  expect(fire(veterans(), [9], { at: 'B' }).choice).toBeNull();
});

test('shaken veterans fail the test for the target, and not also that of the muskets', () => {
  const table = scene([firer({ crew: 'veteran', guns: '1H', shaken: true }), enemy(3, 2.5), FAR]);
  expect(fire(table, [9, 4], { at: 'C', muskets: true }).outcome.damage).toEqual([{ ship: 'B', points: 3 }]);
});

test('an enemy grappled to a friend may be passed over', () => {
  const table = scene([firer(), { ...NEAR, grappled: ['F'] }, friend(5, 5.5, { grappled: ['B'] }), FAR]);
  expect([aim(table).plan.target, aim(table, { at: 'C' }).plan.target]).toEqual(['B', 'C']);
});

import { expect, test } from 'vitest';
import { abeam, aim, enemy, fire, firer, refusal, scene } from '../../test/support/ships.js';

const ALONE = { from: undefined, at: 'B' };

test('muskets do 3 on a passed test, never doubled, and nothing on a failed one', () => {
  const damage = (face) => fire(scene([firer(), abeam(1)]), [face], ALONE).outcome.damage;
  expect([5, 4].map(damage)).toEqual([[{ ship: 'B', points: 3 }], []]);
});

test('they reach exactly 3 UD, from any point of one base to any point of the other, with no arc', () => {
  // The nearest corners are 1.8 and 2.4 UD apart along the two axes.
  expect([5.4, 5.402].map((y) => refusal(scene([firer(), enemy(2.8, y)]), ALONE))).toEqual([
    null,
    'out-of-range',
  ]);
});

test('alone, they may fire at any enemy in reach, even from an unarmed ship', () => {
  expect(aim(scene([firer({ guns: '-' }), abeam(3), abeam(1, { id: 'C' })]), ALONE).plan.target).toBe('B');
});

test('with the guns, they hold fire if the guns’ target is out of reach, whoever else is near', () => {
  const table = scene([firer({ guns: '1H' }), abeam(5), enemy(-2, 0, { id: 'C' })]);
  expect(fire(table, [9], { muskets: true }).outcome.muskets).toBeNull();
});

test('they fire with the guns only when ordered to', () => {
  expect(aim(scene([firer(), abeam(1)])).plan.muskets).toBeNull();
});

test('Sharpshooters roll a failed test again', () => {
  expect(
    fire(scene([firer({ upgrades: ['sharpshooters'] }), abeam(1)]), [1, 5], ALONE).outcome.muskets.damage,
  ).toBe(3);
});

test('they can be switched off', () => {
  const table = scene([firer(), abeam(1)], { 'muskets.enabled': false });
  expect([refusal(table, ALONE), aim(table, { muskets: true }).plan.muskets]).toEqual(['no-guns', null]);
});

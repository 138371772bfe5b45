import { expect, test } from 'vitest';
import { duelWith } from '../../test/support/abilities.js';
import { blue, red, table } from '../../test/support/battle.js';
import { attackTestOf, testAhead } from './tests-ahead.js';

test('the test ahead is the one that is rolled, with the players’ modifier', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0)]);
  const order = { type: 'grapple', ship: 'A', at: 'B', modifier: 2 } as const;
  const ahead = testAhead(sea.battle, order);
  expect(ahead).toMatchObject({ purpose: 'grapple', needs: 3 });
  expect(sea.order(order, [3]).all('tested')[0]?.test).toEqual(ahead);
});

test('an order that calls for no test has none ahead', () => {
  const { battle } = table([blue('A', 0, 0), red('B', 0, 0, { points: 5, fullPoints: 36, break: 12 })]);
  expect(testAhead(battle, { type: 'activate', ship: 'A' })).toBeNull();
  expect(testAhead(battle, { type: 'activate', ship: 'B' })?.purpose).toBe('strike');
});

test('a test to attack is known beforehand, and the modifier goes past it', () => {
  const { battle } = duelWith('{ testToAttack: -1 }');
  const order = { type: 'grapple', ship: 'A', at: 'B', modifier: 1 } as const;
  expect([attackTestOf(battle, order)?.needs, testAhead(battle, order)?.needs]).toEqual([6, 4]);
});

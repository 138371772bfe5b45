import { expect, test } from 'vitest';
import { blue, chart, red, table } from '../../test/support/battle.js';

/** F is 1 UD from A's base, B is 0.5 UD from it, and C is too far. */
const SHIPS = [
  blue('A', 10, 10, { burning: true }),
  blue('F', 12, 10),
  red('B', 10.5, 13.5),
  red('C', 10.25, 5.9),
];
const FIGHT = { type: 'fightFire', ship: 'A', allHands: false } as const;

test('when she fails her test, each friend and foe within 1 UD tests or catches fire', () => {
  const sea = chart(SHIPS).order(FIGHT, [2, 1, 5, 4]);
  expect(sea.tests).toEqual(['A fire failed', 'F catchFire passed', 'B catchFire failed']);
  expect(sea.battle.ships.map(({ burning }) => burning)).toEqual([true, false, true, false]);
  expect(sea.told()).toContain('Each ship within 1 UD of A must pass a test or catch fire.');
});

test('it spreads from a ship that blows up', () => {
  expect(chart(SHIPS).order(FIGHT, [1, 1, 5]).ship('F').burning).toBe(true);
});

test('it does not spread when she passes, or with the rule off', () => {
  expect(chart(SHIPS).order(FIGHT, [5]).tests).toEqual(['A fire passed']);
  expect(chart(SHIPS, { rules: { 'fire.spreads': false } }).order(FIGHT, [2, 1]).tests).toEqual([
    'A fire failed',
  ]);
});

test('at a real table the players are told, and order the test of each ship that is near', () => {
  const sea = table(SHIPS).order({ type: 'activate', ship: 'A' }).order(FIGHT, [2, 1]);
  expect(sea.types).toContain('fireSpread');
  const catchFire = { type: 'test', ship: 'B', purpose: 'catchFire' } as const;
  expect(sea.order(catchFire, [4]).ship('B').burning).toBe(true);
  expect(sea.refusal(catchFire)).toBe('burning');
});

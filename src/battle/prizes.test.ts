import { expect, test } from 'vitest';
import { at, blue, chart, FAR, red, table } from '../../test/support/battle.js';
import { reportOf } from './report.js';
import { scoresOf } from './victory.js';

const SHIPS = [
  blue('A', 0, 0),
  red('B', 0, 0, { points: 12 }),
  red('C', 0, 0),
  blue('G', 0, 0, { side: 'green' }),
];
/** A's light gun takes B below her break value, and she strikes. */
const taken = (rules = {}) => table(SHIPS, { rules }).fire('A', 'port', [2, 10, 10, 10, 1], at('B'));
const board = (ship, prize = 'B') => ({ type: 'retake', ship, at: prize }) as const;
const scores = (sea) => scoresOf(sea.battle).map(({ score }) => score);

test('a struck ship belongs to the side that made her strike, and what is left of her scores only for it', () => {
  const sea = taken();
  expect(sea.ship('B')).toMatchObject({ status: 'struck', prizeOf: 'blue' });
  expect(scores(sea)).toEqual([12, 0, 1]);
  expect(sea.refusal(board('A'))).toBe('not-a-prize');
});

test('a friend retakes her by a test, and she fights again', () => {
  const sea = taken().order(board('C'), [4]);
  expect(sea.ship('B').status).toBe('struck');
  sea.order(board('C'), [5]);
  expect(sea.ship('B')).toMatchObject({
    status: 'fighting',
    prizeOf: null,
    sails: 'light',
    ceasedFire: true,
  });
  expect(sea.told()).toContain('C retakes B');
  expect(reportOf(sea.game.record)[1].lost).toBeNull();
});

test('a third side takes her as its own prize', () => {
  expect(scores(taken().order(board('G'), [5]))).toEqual([1, 0, 12]);
});

test('on the chart she is boarded after the move, from within reach, which ends the activation', () => {
  const prize = (id, x) => blue(id, x, 15, { status: 'struck', prizeOf: 'red' });
  const sea = chart([blue('A', 10, 10, { sails: 'light' }), prize('P', 14), prize('Q', 16), FAR]);
  expect(sea.refusal(board('A', 'P'))).toBe('move-unfinished');
  expect(sea.sail('A').refusal(board('A', 'Q'))).toBe('out-of-reach');
  expect(sea.order(board('A', 'P'), [5]).ship('P').status).toBe('fighting');
  expect(sea.awaited).toBe('activation Z');
});

test('with the rule off she is no one’s', () => {
  const sea = taken({ 'prizes.enabled': false });
  expect(scores(sea)).toEqual([12, 0, 12]);
  expect(sea.refusal(board('C'))).toBe('rule-off');
});

import { expect, test } from 'vitest';
import { scriptedDice } from '../dice/scripted.js';
import { withTypedDice } from './rolling.js';

const guns = { purpose: 'heavy', sides: 10, count: 2, ship: 'a' };
const critical = { purpose: 'critical', sides: 6, count: 1, ship: 'a' };
const run = (dice) => [dice.roll(guns), dice.roll(critical)];

test('it stops at the first roll whose faces are not all in', () => {
  expect(withTypedDice([1], run)).toEqual({ wanted: { roll: guns, faces: [1] } });
  expect(withTypedDice([1, 10], run)).toEqual({ wanted: { roll: critical, faces: [] } });
  expect(withTypedDice([1, 10, 6], run)).toEqual({ result: [[1, 10], [6]] });
});

test('other dice can take over in the middle of a roll', () => {
  expect(withTypedDice([1], run, scriptedDice([7, 3]))).toEqual({ result: [[1, 7], [3]] });
});

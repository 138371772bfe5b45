import { expect, test } from 'vitest';
import { checkFaces, scriptedDice } from './scripted.js';

const dice = (count, sides) => ({ purpose: 'test', sides, count });
const problem = (name) => expect.objectContaining({ name: 'DiceError', problem: name });

test('faces are handed out in order, and what is left is known', () => {
  const scripted = scriptedDice([3, 4, 5, 6]);
  expect([scripted.roll(dice(2, 6)), scripted.roll(dice(1, 6)), scripted.unused()]).toEqual([
    [3, 4],
    [5],
    [6],
  ]);
});

test('a D10 shows ten as 0 or 10', () => {
  expect(checkFaces(dice(2, 10), [0, 10])).toEqual([10, 10]);
});

test.each([0, 7, -1, 2.5, NaN])('a D6 cannot show %d', (face) => {
  expect(() => checkFaces(dice(1, 6), [face])).toThrow(problem('impossible-face'));
});

test('too few or too many faces are an error', () => {
  expect(() => scriptedDice([1]).roll(dice(2, 6))).toThrow(problem('too-few'));
  expect(() => checkFaces(dice(1, 6), [1, 2])).toThrow(problem('too-many'));
});

test('other dice take over once the script is used up', () => {
  const scripted = scriptedDice([1], scriptedDice([5]));
  expect([scripted.roll(dice(1, 6)), scripted.roll(dice(1, 6))]).toEqual([[1], [5]]);
});

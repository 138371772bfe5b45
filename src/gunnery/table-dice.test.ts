import { expect, test } from 'vitest';
import { abeam, firer, scene, STARBOARD, withDice } from '../../test/support/ships.js';
import { ruleOn } from './ruling.js';
import { tableDice } from './table-dice.js';

function roll(sketch, given, rest = [], shot = {}) {
  const table = scene([firer(sketch), abeam(2)]);
  return withDice(rest, (dice) => ruleOn(table, { ...STARBOARD, ...shot }, tableDice(given, dice))).outcome;
}
const problem = (name) => expect.objectContaining({ problem: name });

test('faces that are given are used, and the others are rolled', () => {
  expect(roll({ guns: '2H-1L' }, { heavy: [0, 2] }, [9]).volleys.map(({ faces }) => faces)).toEqual([
    [9],
    [10, 2],
  ]);
});

test('a weapon’s list must fit its dice exactly', () => {
  expect(() => roll({ guns: '2H' }, { heavy: [2] })).toThrow(problem('too-few'));
  expect(() => roll({ guns: '2H' }, { heavy: [2, 3, 4] })).toThrow(problem('too-many'));
});

test('one list of shells serves mortars, then rockets, and may be longer than is needed', () => {
  const { shells } = roll({ guns: '1M-1R' }, { mortar: [2], rocket: [2], shell: [3, 5, 6] });
  expect(shells.map(({ damage }) => damage)).toEqual([3, 5]);
});

test('a list that runs out says how many it needed in all', () => {
  expect(() => roll({ guns: '1M-1R' }, { mortar: [2], rocket: [2], shell: [3] })).toThrow(
    expect.objectContaining({
      problem: 'too-few',
      roll: expect.objectContaining({ purpose: 'shell', count: 2 }),
    }),
  );
});

test('dice for a roll that is not made are left unused', () => {
  expect(roll({ guns: '1H' }, { heavy: [9], light: [1], critical: [6], muskets: [6] }).damage).toEqual([]);
});

test('a Master Gunner’s second throw is rolled', () => {
  expect(roll({ guns: '2H', upgrades: ['masterGunner'] }, { heavy: [9, 2] }, [3]).hits).toBe(2);
});

test('the Sharpshooters’ second try is the next face given or, if there is none, is rolled', () => {
  const muskets = (given, rest) =>
    roll({ upgrades: ['sharpshooters'] }, { muskets: given }, rest, { from: undefined, at: 'B' }).muskets
      .faces;
  expect([muskets([1, 6], []), muskets([1], [5])]).toEqual([
    [1, 6],
    [1, 5],
  ]);
});

import { expect, test } from 'vitest';
import { GIFTED, giftOf } from '../../test/support/abilities.js';
import { at, blue, chart, MISSES, red, table } from '../../test/support/battle.js';
import { narratorOf } from '../text/battle/narrator.js';
import { describeQuestion } from '../text/rules/describe.js';
import { questionsOf } from './fact-questions.js';

const SHOT = { type: 'fire', ship: 'A', from: 'port', ...at('B') } as const;
const squadron = (effects) =>
  table([blue('A', 0, 0), blue('F', 0, 0, GIFTED), red('B', 0, 0, { points: 13 }), red('G', 0, 0, GIFTED)], {
    ruleset: giftOf(effects),
  });
const asked = (sea, order) =>
  questionsOf(sea.battle, order).map(({ question }) =>
    describeQuestion(narratorOf('en', sea.game.record), question),
  );

test('a reach is a question at a real table, and its answer is remembered', () => {
  const sea = squadron('{ toHit: 1, reach: 8 }');
  const [{ key, holds }] = questionsOf(sea.battle, SHOT);
  expect([asked(sea, SHOT), holds]).toEqual([['Is A within 8 UD of F?'], undefined]);
  expect(sea.fire('A', 'bow', [10], at('B')).salvo.direct.number).toBe(5);
  expect(sea.order({ ...SHOT, facts: [{ key, holds: true }] }, MISSES).salvo.direct.number).toBe(6);
  expect(questionsOf(sea.battle, { ...SHOT, from: 'starboard' })).toMatchObject([{ holds: true }]);
});

test('the test that a shot may cause is asked about too', () => {
  const sea = squadron('{ test: 1, reach: 20 }');
  expect(asked(sea, { ...SHOT, from: 'bow' })).toEqual(['Is B within 20 UD of G?']);
  expect(asked(sea, SHOT)).toEqual(['Is B within 20 UD of G?']);
});

test('nothing is asked that could not matter, or that the app knows', () => {
  expect(asked(squadron('{ toHit: 1, reach: 8, when: { band: long } }'), SHOT)).toEqual([]);
  expect(asked(squadron('{ toHit: 1, reach: fleet }'), SHOT)).toEqual([]);
});

test('the chart measures for itself, and asks only what a club has written as a question', () => {
  const ruleset = giftOf('{ toHit: 1, reach: 8, when: { asked: Is it night } }');
  const sea = chart([blue('A', 10, 10), blue('F', 12, 16, GIFTED), red('B', 16, 10)], { ruleset });
  expect(asked(sea, { type: 'fire', ship: 'A', from: 'starboard' })).toEqual(['A: Is it night?']);
});

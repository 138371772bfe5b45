import { expect, test } from 'vitest';
import { at, blue, gameOf, red, table } from '../../../test/support/battle.js';
import { reportOf } from '../../battle/report.js';
import { narratorOf } from './narrator.js';
import { explainGoal, explainOutcome, reportRows } from './report.js';

const ships = [blue('A', 0, 0), red('B', 0, 0, { points: 3 })];
const { record, battle } = table(ships).fire('A', 'port', [2, 2, 2, 2], at('B')).game;

test('the result names the winner, the reason and the scores', () => {
  expect(battle.result && explainOutcome(narratorOf('pt', record), battle.result)).toEqual({
    headline: 'Vitória: Azul',
    why: 'Nenhum outro lado tem navios em combate.',
    scores: [
      { side: 'blue', name: 'Azul', score: 3 },
      { side: 'red', name: 'Vermelho', score: 0 },
    ],
  });
});

test('a row sets the damage dealt against the damage expected, and tells her fate', () => {
  expect(reportRows(narratorOf('en', record), battle, reportOf(record))).toMatchObject([
    { fate: 'Still fighting', points: '36/36', dealt: '8', expected: '4.7', luck: '+3.3' },
    { fate: 'Sank in turn 1 (gunfire)', points: '0/3', luck: '0', taken: '8' },
  ]);
});

test('a goal is told, where there is one', () => {
  expect(explainGoal(narratorOf('en', record))).toBeNull();
  expect(explainGoal(narratorOf('en', gameOf(ships, { goal: { ship: 'A', edge: 'east' } }).record))).toBe(
    'Blue wins if A leaves by the east edge, and loses if she does not.',
  );
});

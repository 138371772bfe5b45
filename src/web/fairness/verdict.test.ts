import { expect, test } from 'vitest';
import { battleFile } from '../../../test/support/fixtures.js';
import { readScenario } from '../../files/scenario.js';
import { shareOf } from '../../simulation/statistics.js';
import { playSlice } from '../../simulation/study.js';
import { summaryOf } from '../../simulation/summary.js';
import { simulationNotes } from '../../text/simulation.js';
import { verdictOf } from './verdict.js';

test.each([
  [[0, 0], 0, 'unsure', 'a'],
  [[0, 0], 9, 'drawn', 'a'],
  [[3, 0], 0, 'unsure', 'a'],
  [[10, 10], 0, 'unsure', 'a'],
  [[10, 10], 980, 'unsure', 'a'],
  [[200, 200], 0, 'fair', 'a'],
  [[4600, 5400], 0, 'fair', 'b'],
  [[250, 150], 0, 'leans', 'a'],
  [[20, 80], 0, 'favours', 'b'],
  [[330, 340, 330], 0, 'fair', 'b'],
  [[400, 400, 200], 0, 'hinders', 'c'],
])('wins of %j and %i draws: %s, resting on %s', (wins, draws, kind, side) => {
  const games = wins.reduce((sum, each) => sum + each, draws);
  const bySide = wins.map((each, at) => ({ side: 'abc'[at]!, wins: each, share: shareOf(each, games) }));
  expect(verdictOf({ games, draws, bySide, byCaptain: [] })).toMatchObject({ kind, side });
});

test('an uneven duel is found unfair between equal captains, and gets no verdict between unequal ones', () => {
  const played = (captains, games) => {
    const study = { ...readScenario(battleFile('uneven-duel.yaml')), captains, seed: 'test', against: null };
    return summaryOf(study, playSlice(study, { from: 0, games }));
  };
  const [equal, unequal] = [played(['plain', 'plain'], 150), played(['expert', 'random'], 2)];
  expect(verdictOf(equal)).toMatchObject({ kind: 'favours', side: 'blue' });
  expect(simulationNotes('en', equal).join()).toContain('show the scenario’s balance');
  expect(verdictOf(unequal).kind).toBe('unequal');
  expect(simulationNotes('en', unequal).join()).toContain('do not show whether the scenario is fair');
});

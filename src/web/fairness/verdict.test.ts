import { expect, test } from 'vitest';
import { shareOf } from '../../simulation/statistics.js';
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
  expect(verdictOf({ games, draws, bySide })).toMatchObject({ kind, side });
});

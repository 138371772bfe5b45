import { expect, test } from 'vitest';
import { awaited } from '../battle/state.js';
import { newGame, play, undo } from '../battle/record.js';
import { verify } from '../battle/verify.js';
import { randomCaptain } from '../captain/random.js';
import { DEFAULT_RULESET } from '../rules/ruleset.js';
import { readRecord, writeRecord } from './record.js';
import { builtInSetup, SCENARIO_NAMES } from './scenarios.js';

test.each(SCENARIO_NAMES)('a game of %s comes back from its file', (name) => {
  let game = newGame(DEFAULT_RULESET, builtInSetup(name), 'seed');
  const captain = randomCaptain(1);
  while (awaited(game.battle).kind !== 'over') game = play(game, captain.order(game.battle)).game;
  game = undo(game, 20);
  const text = writeRecord(game.record);
  const opened = readRecord(text);
  expect(writeRecord(opened.record)).toBe(text);
  expect(opened.battle).toEqual(game.battle);
  expect(verify(opened.record)).toBeNull();
});

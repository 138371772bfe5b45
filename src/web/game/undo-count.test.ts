import { expect, test } from 'vitest';
import { newGame, play, redo, undo } from '../../battle/record.js';
import { captainNamed } from '../../captain/captains.js';
import { builtInSetup } from '../../files/scenarios.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { ordersToRedo, ordersToUndo } from './undo-count.js';
import type { Command } from './session.js';

test.each<[string, Command[]]>([
  ['two people', []],
  ['a person and the computer', [{ side: 'red', captain: 'plain' }]],
])('between %s, each redo gives back what one undo took', (_, commands) => {
  const captain = captainNamed('plain', 'retracing');
  let game = newGame(DEFAULT_RULESET, builtInSetup('skirmish'), 'retracing');
  while (game.battle.turn < 3) {
    const played = play(game, captain.order(game.battle));
    if (played.status !== 'taken') throw new Error('the captain was refused');
    game = played.game;
  }
  const taken: number[] = [];
  for (let count; (count = ordersToUndo(game.record, commands)) > 0; game = undo(game, count))
    taken.unshift(count);
  expect(Math.max(...taken)).toBeGreaterThan(1);
  for (const count of taken) {
    expect(ordersToRedo(game.record, commands)).toBe(count);
    for (let step = 0; step < count; step++) game = redo(game);
  }
  expect(ordersToRedo(game.record, commands)).toBe(0);
});

import { play, redo, undo, type Game } from '../../battle/record.js';
import { sidesOf } from '../../battle/setup.js';
import type { GameDice } from '../../rules/skill.js';
import { createStore } from '../store.js';
import type { Session, SessionState } from './session.js';

/** A game that is kept nowhere, for a lesson or a sample. It rolls all the dice itself, and has no captains. */
export function memorySession(game: Game, dice?: GameDice): Session {
  const sides = sidesOf(game.record.setup.ships);
  const state = createStore<SessionState>({
    game,
    commands: [],
    sides,
    umpire: false,
    dice: 'server',
    unsaved: null,
  });
  const change = (to: (now: Game) => Game): Promise<void> =>
    Promise.resolve(state.set({ ...state.get(), game: to(state.get().game) }));
  return {
    id: '',
    shared: false,
    state,
    async give(order) {
      const played = play(state.get().game, order, dice);
      if (played.status !== 'taken')
        return played.status === 'refused' ? played.refusal : { reason: 'bad-dice' };
      await change(() => played.game);
      return 'taken';
    },
    undo: (count) => change((now) => undo(now, count)),
    redo: () => change(redo),
    setDice: () => Promise.resolve(),
    setCommands: () => Promise.resolve(),
    close: () => undefined,
  };
}

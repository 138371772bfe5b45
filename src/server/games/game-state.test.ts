import fc from 'fast-check';
import { expect, test } from 'vitest';
import { skirmish } from '../../../test/support/skirmishes.js';
import { openGame } from '../../battle/record.js';
import { follow, INITIAL_STATE } from '../../protocol/changes.js';
import { gameStateOf, keepsEnough, stateAfter } from './game-state.js';

/** The first skirmish that lasts long enough. */
function longRecord(seed = 1) {
  const { record } = skirmish(seed);
  return record.entries.length > 48 ? record : longRecord(seed + 1);
}

const record = longRecord();
const after = (orders) => ({
  ...INITIAL_STATE,
  game: openGame({ ...record, entries: record.entries.slice(0, orders) }),
});

test('the last orders are undone and redone with no replay, and earlier ones are not', () => {
  const state = gameStateOf(after(48));
  const undone = stateAfter(state, { type: 'undo', count: 6 });
  expect(undone.battle).toEqual(after(42).game.battle);
  expect(stateAfter(undone, { type: 'redo' }).battle).toEqual(after(43).game.battle);
  expect(stateAfter(state, { type: 'undo', count: 7 })).toBeNull();
  expect([6, 7, 49].map((count) => keepsEnough(state, { type: 'undo', count }))).toEqual([true, false, true]);
});

test('after any orders, undos and redos, it agrees with the whole record', () => {
  const steps = fc.array(fc.constantFrom('order', 'order', 'order', 'redo', 1, 2, 9), { minLength: 40 });
  fc.assert(
    fc.property(steps, (wanted) => {
      let shared = after(20);
      let state = gameStateOf(shared);
      for (const step of wanted) {
        const { entries, undone } = shared.game.record;
        const entry = record.entries[entries.length];
        if (step === 'order' ? !entry : step === 'redo' ? undone.length === 0 : step > entries.length)
          continue;
        const change = typeof step === 'number' ? { type: 'undo', count: step } : { type: step, entry };
        shared = follow(shared, [change]);
        state = stateAfter(state, change) ?? gameStateOf(shared);
        const whole = shared.game.record;
        expect(state.battle).toEqual(shared.game.battle);
        expect([state.orders, state.undoneInAll]).toEqual([whole.entries.length, whole.undone.length]);
        expect(state.undone.at(-1)).toBe(whole.undone.at(-1));
      }
    }),
    { numRuns: 10 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blue, chart, FAR, red } from '../../test/support/battle.js';
import type { Order } from './orders.js';
import { battleAt, MutableGame, play, redo, undo, undoesRoll, type Game } from './record.js';
import { verify } from './verify.js';

const FIRE = { type: 'fire', ship: 'A', from: 'starboard' } as const;
const alongside = () => chart([blue('A', 10, 10), red('B', 16, 15, { points: 13 }), FAR]).sail('A');
/** A critical that starts a fire, and a failed test to strike. */
const DISASTER = [1, 10, 10, 10, 5, 2];

function withAppDice(game: Game, order: Order) {
  const played = play(game, order);
  if (played.status !== 'taken') throw new Error(played.status);
  return played;
}

test('undoing a shot that caused a fire and a surrender restores everything', () => {
  const sea = alongside();
  const before = structuredClone(sea.game);
  expect(sea.order(FIRE, DISASTER).ship('B')).toMatchObject({ burning: true, status: 'struck' });
  const undone = undo(sea.game);
  expect(undone.battle).toEqual(before.battle);
  expect(undone.record.entries).toEqual(before.record.entries);
  expect(redo(undone).battle).toEqual(sea.battle);
});

test('fire, undo, fire gives the same dice, and the take-back is logged', () => {
  const first = withAppDice(alongside().game, FIRE);
  const second = withAppDice(undo(first.game), FIRE);
  expect(second.entry.faces).toEqual(first.entry.faces);
  expect(second.game.record.takenBack).toEqual([{ at: 2, order: FIRE, faces: first.entry.faces }]);
});

test('an order with no roll in between does not change the dice', () => {
  const first = withAppDice(alongside().game, FIRE);
  const turned = withAppDice(undo(first.game), { type: 'turn', ship: 'A', degrees: 1 });
  expect(withAppDice(turned.game, FIRE).entry.faces).toEqual(first.entry.faces);
});

test('only the undoing of a roll is asked about and logged', () => {
  const sea = alongside().order(FIRE, DISASTER).turn('A', 5);
  expect([undoesRoll(sea.game.record), undoesRoll(sea.game.record, 2)]).toEqual([false, true]);
  expect(undo(sea.game).record.takenBack).toEqual([]);
});

test('a take-back stays in the log when earlier orders are undone too', () => {
  const undone = undo(undo(alongside().order(FIRE, DISASTER).game));
  const { game } = withAppDice(undone, { type: 'sails', ship: 'A', sails: 'full' });
  expect(game.record.takenBack).toMatchObject([{ at: 1 }]);
});

test('undo and then redo leaves the record as it was, with its earlier take-backs', () => {
  const once = withAppDice(alongside().game, FIRE).game;
  const { game } = withAppDice(undo(once), FIRE);
  expect(redo(undo(once)).record).toEqual(once.record);
  expect(redo(redo(undo(game, 2))).record).toEqual(game.record);
  expect(redo(redo(undo(undo(game)))).record).toEqual(game.record);
});

test('a new order ends what could be redone', () => {
  const { game } = withAppDice(undo(alongside().game), { type: 'sails', ship: 'A', sails: 'full' });
  expect(redo(game)).toBe(game);
});

test('a replay shows the battle after any number of orders', () => {
  const { record } = alongside().sail('A').game;
  expect([0, 1, 2, 3].map((count) => battleAt(record, count).ships[0]?.y)).toEqual([10, 10, 15, 20]);
});

test('verifying finds the first order whose dice, events or legality are not the rules’', () => {
  const { record } = alongside().order(FIRE, DISASTER).game;
  const altered = (change: object) =>
    verify({
      ...record,
      entries: record.entries.map((entry, index) => (index === 2 ? { ...entry, ...change } : entry)),
    });
  expect(verify(record)).toBeNull();
  expect(altered({ faces: [...DISASTER, 3] })).toEqual({ entry: 2, problem: 'dice' });
  expect(altered({ faces: [1, 10, 10, 10, 5, 6] })).toEqual({ entry: 2, problem: 'events', event: 3 });
  expect(altered({ order: { ...FIRE, from: 'stern' } })).toMatchObject({ entry: 2, problem: 'refused' });
});

test('a game changed in place keeps in step with one that is copied each time, across its checkpoints', () => {
  const steps = fc.array(fc.constantFrom('roll', 'roll', 'wind', 'redo', 1, 1, 3, 40), { minLength: 30 });
  let start = alongside().game;
  for (let turn = 0; turn < 530; turn++)
    start = withAppDice(start, { type: 'adjust', wind: 45 * (turn % 8) }).game;
  const before = structuredClone(start);
  fc.assert(
    fc.property(steps, (wanted) => {
      const mutable = new MutableGame(start);
      let game = start;
      for (const step of wanted) {
        if (typeof step === 'number') {
          game = undo(game, step);
          mutable.undo(step);
        } else if (step === 'redo') {
          game = redo(game);
          mutable.redo();
        } else {
          const order = step === 'roll' ? FIRE : { type: 'adjust', wind: 90 };
          game = play(game, order).game ?? game;
          mutable.play(order);
        }
        expect(mutable.battle).toEqual(battleAt(game.record));
      }
      expect(mutable.record).toEqual(game.record);
    }),
    { numRuns: 10 },
  );
  expect(start).toEqual(before);
});

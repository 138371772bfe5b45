import { expect, test } from 'vitest';
import { at, blue, chart, FAR, MISSES, red, table, type Sea } from '../../../test/support/battle.js';
import { refusalOf } from '../../battle/decide.js';
import type { Order } from '../../battle/orders.js';
import { verify } from '../../battle/verify.js';
import { narratorOf } from './narrator.js';
import { explainMismatch, explainOrderRefusal } from './refusals.js';

function why({ game: { record, battle } }: Sea, order: Order) {
  const refusal = refusalOf(battle, order);
  return refusal && explainOrderRefusal(narratorOf('en', record), battle, order, refusal);
}

const moved = () => chart([blue('A', 10, 10, { sails: 'light' }), blue('F', 11.25, 15), FAR]).sail('A');

test.each<[Order, string]>([
  [{ type: 'turn', ship: 'A', degrees: 50 }, 'A can turn 45° at most.'],
  [{ type: 'turn', ship: 'A', degrees: 20 }, 'A has room to turn only 9° that way.'],
  [{ type: 'grapple', ship: 'A', at: 'Z' }, 'Z is too far away: grapples reach 3 UD.'],
  [{ type: 'grapple', ship: 'A', at: 'Q' }, 'There is no ship “Q” in this battle.'],
  [{ type: 'sail', ship: 'F' }, 'That is not what is awaited. A has moved.'],
  [{ type: 'fire', ship: 'A', from: 'stern' }, 'A has no stern guns.'],
  [{ type: 'adjust', turn: 99 }, 'The turn is a whole number from 1 to 30.'],
])('a refusal gives its figures: %j', (order, text) => {
  expect(why(moved(), order)).toBe(text);
});

test('at a real table a hidden target is not said to be out of range', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0)]);
  const fire = { type: 'fire', ship: 'A', from: 'port' } as const;
  expect(why(sea, { ...fire, ...at('B', { sight: 'hidden' }) })).toContain('B is hidden');
  expect(why(sea, { ...fire, ...at('B', { range: 21 }) })).toBe('B is 21 UD away; heavy guns reach 20 UD.');
});

test('a mismatch names the order, counted from 1, and what the record says', () => {
  const { record: honest } = table([blue('A', 0, 0), red('B', 0, 0)]).fire('A', 'port', MISSES, at('B')).game;
  const record = {
    ...honest,
    entries: honest.entries.map((entry) => ({ ...entry, faces: entry.faces.map(() => 2) })),
  };
  const mismatch = verify(record);
  expect(mismatch && explainMismatch(narratorOf('en', record), record, mismatch)).toBe(
    'Order 2 (A: fire the port guns at B) does not match. The rules give another outcome than the one recorded. ' +
      'The record says: A fires her port guns at B: no hits.',
  );
});

// How many orders one tap on undo or redo stands for.
import { isUmpireOrder } from '../../battle/orders.js';
import { redo, type BattleRecord, type Entry, type Game } from '../../battle/record.js';
import type { Command } from './session.js';

/** On the chart, a change of sails or a turn is given by the same tap as the order after it. */
function isPrelude({ setup }: BattleRecord, entry: Entry | undefined): boolean {
  if (setup.mode !== 'chart' || entry?.events.length !== 1) return false;
  return entry.order.type === 'sails' || entry.order.type === 'turn';
}

function byAPerson({ setup }: BattleRecord, commands: readonly Command[]): (entry: Entry) => boolean {
  const computers = new Set(
    setup.ships.filter((ship) => commands.some(({ side }) => side === ship.side)).map(({ id }) => id),
  );
  return ({ order }) =>
    isUmpireOrder(order) || (order.type !== 'begin' && !('ship' in order && computers.has(order.ship)));
}

/** Back to before a person's last order, or the computer would just give its own again. 0 if there is none. */
export function ordersToUndo(record: BattleRecord, commands: readonly Command[]): number {
  const { entries } = record;
  const last = entries.findLastIndex(byAPerson(record, commands));
  if (last < 0) return 0;
  return (
    entries.length -
    entries.findLastIndex((_, index) => index <= last && !isPrelude(record, entries[index - 1]))
  );
}

/** What one undo took back: on to just before a person's next tap. */
export function ordersToRedo(record: BattleRecord, commands: readonly Command[]): number {
  const coming = record.undone.toReversed();
  const isPersons = byAPerson(record, commands);
  const next = coming.findIndex(
    (entry, index) => index > 0 && isPersons(entry) && !isPrelude(record, coming[index - 1]),
  );
  return next < 0 ? coming.length : next;
}

export function redoSeveral(game: Game, count: number): Game {
  let restored = game;
  for (let done = 0; done < count; done++) restored = redo(restored);
  return restored;
}

// Giving several orders with one tap: a lined-up move and its shot, or a whole piece of advice.
import type { Order } from '../../../../battle/orders.js';
import type { Entry } from '../../../../battle/record.js';
import { attempt, gameAfter } from '../../../game/attempt.js';
import { alike } from '../../../game/concurrent-orders.js';
import type { Orders } from '../../../game/orders.js';
import type { Session, SessionState } from '../../../game/session.js';
import { occasionOf } from './draft.js';

/** After one of these, orders that were chosen before it may make no sense. */
const UPSETS = new Set(['stopped', 'struck', 'sunk', 'blewUp']);

/** `overtaken`: something happened that calls for fresh orders. `dropped`: one was refused or cancelled. */
export type GivingEnd = 'given' | 'overtaken' | 'dropped';

/** Whether the last order alone calls for real dice, as a shot from along a leg does. */
function endsInRealDice({ game, dice }: SessionState, order: Order, after: readonly Order[]): boolean {
  const supposed = dice === 'real' ? gameAfter(game, after) : null;
  return supposed !== null && attempt(supposed, { order, typed: [], appRolls: false }).status === 'asking';
}

/** `pause` leaves time to watch each order before the next. */
export async function giveOrders(
  session: Session,
  give: Orders['give'],
  orders: readonly Order[],
  pause?: (entry: Entry) => Promise<void>,
): Promise<GivingEnd> {
  const [last, after] = [orders.at(-1), orders.slice(0, -1)];
  if (last && !pause && endsInRealDice(session.state.get(), last, after))
    return (await give(last, { after })) ? 'given' : 'dropped';
  const occasion = occasionOf(session.state.get().game.battle);
  for (const [index, order] of orders.entries()) {
    if (!(await give(order, { next: orders.slice(index + 1) }))) return 'dropped';
    const { record, battle } = session.state.get().game;
    const entry = record.entries.at(-1);
    // The umpire ends an activation that has no choice left.
    if (entry === undefined || order === last || occasionOf(battle) !== occasion) break;
    // In a shared game, another player's order may have come with the answer.
    if (!alike(entry.order, order) || entry.events.some(({ type }) => UPSETS.has(type))) return 'overtaken';
    await pause?.(entry);
    if (session.state.get().game.battle !== battle) return 'overtaken';
  }
  return 'given';
}

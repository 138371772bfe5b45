import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import { narratorOf } from '../../text/battle/log.js';
import { explainOrderRefusal } from '../../text/battle/refusals.js';
import { describeOrder, waitingWords } from '../../text/screens/waiting.js';
import { settings } from '../settings.js';
import { toast } from '../ui/toast.js';
import { createOutbox, type OrderNews, type Outbox } from './outbox.js';
import type { Session } from './session.js';

export function tellOfOrder({ record, battle }: Game, order: Order, news: OrderNews): void {
  const { language, unit } = settings.get();
  const narrator = narratorOf(language, record, unit);
  const say = waitingWords(language);
  if (typeof news === 'object') toast(explainOrderRefusal(narrator, battle, order, news));
  else if (news === 'given' && order.type === 'newTurn') toast(say('turnBegun', { turn: battle.turn }));
  else toast(say(`news.${news}`, { order: describeOrder(narrator, order) }));
}

const outboxes = new WeakMap<Session, Outbox>();

/** A shared game brings its own. That of any other is kept in memory, for only another tab can hold an order up. */
export function outboxOf(session: Session): Outbox {
  const { state } = session;
  const outbox =
    session.outbox ??
    outboxes.get(session) ??
    createOutbox({
      state,
      revision: () => 0,
      send: (_id, { order, faces }) => session.give(order, faces),
      tell: (order, news) => news !== 'sent' && tellOfOrder(state.get().game, order, news),
    });
  outboxes.set(session, outbox);
  return outbox;
}

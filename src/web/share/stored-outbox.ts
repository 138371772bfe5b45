import * as z from 'zod/mini';
import { conforms } from '../../files/conform.js';
import { orderSchema } from '../../files/record/order.js';
import type { Seat } from '../../protocol/seats.js';
import type { OutboxStorage, WaitingOrder } from '../game/outbox.js';
import { createCollection } from '../storage/collection.js';
import { outboxPrefix } from './joined.js';

interface StoredOrder {
  /** When it was confirmed, which fixes its place among the others. */
  readonly posted: number;
  readonly waiting: WaitingOrder;
}

const faces = z.array(z.number());
const isStoredOrder = conforms<StoredOrder>(
  z.strictObject({
    posted: z.number(),
    waiting: z.strictObject({
      id: z.string(),
      order: orderSchema,
      seen: z.strictObject({ orders: z.number(), last: z.string() }),
      after: z.array(orderSchema),
      next: z.array(orderSchema),
      rolls: z.array(z.strictObject({ key: z.string(), faces })),
      appRolls: z.boolean(),
      sent: z.optional(
        z.strictObject({ revision: z.number(), order: orderSchema, faces: z.nullable(faces) }),
      ),
      held: z.optional(z.enum(['changed', 'failed', 'rest'])),
    }),
  }),
);

const orders = createCollection('outbox', {
  read(data): StoredOrder {
    if (!isStoredOrder(data)) throw new TypeError('not a waiting order');
    return data;
  },
});

/** Kept by seat rather than by link, so that they outlast a link's replacement. */
export function storedOutbox(game: string, seat: Seat): OutboxStorage {
  const prefix = outboxPrefix(game, seat);
  const stored = (): StoredOrder[] =>
    orders.all
      .get()
      .flatMap(({ id, outbox }) => (id.startsWith(prefix) ? [outbox] : []))
      .sort((a, b) => a.posted - b.posted);
  return {
    list: () => stored().map(({ waiting }) => waiting),
    keep(waiting) {
      const id = prefix + waiting.id;
      const posted =
        orders.find(id)?.outbox.posted ?? Math.max(Date.now(), (stored().at(-1)?.posted ?? 0) + 1);
      return orders.save({ posted, waiting }, id).kept;
    },
    remove: (id) => void orders.remove(prefix + id),
  };
}

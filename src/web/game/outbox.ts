// Every order that a player confirms goes through here. It stays until it is in the record, or its player drops it.
import { refusalOf } from '../../battle/decide.js';
import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import type { Refusal } from '../../battle/refusal.js';
import { freshSeed } from '../rolling.js';
import { createStore, type Store } from '../store.js';
import { attempt, type Attempt } from './attempt.js';
import { alike, areRelated, carryOver, keepDice, markOf, relationTo } from './concurrent-orders.js';
import type { KeptDice, LaidOrder, RecordMark } from './concurrent-orders.js';

/** `stale`: the game had moved on elsewhere, and the screen has now caught up. `failed`: the player has been told why. */
export type Delivery = 'taken' | 'waiting' | 'stale' | 'failed' | Refusal;

/** The game as the player has it, and who rolls. */
interface GameInView {
  readonly game: Game;
  readonly dice: 'app' | 'real' | 'server';
}

/** One try at sending an order. `faces` are null where the other end rolls. */
export interface Sending {
  readonly revision: number;
  readonly order: Order;
  readonly faces: readonly number[] | null;
}

export interface WaitingOrder extends LaidOrder, KeptDice {
  /** The same at every try, so that it counts once. */
  readonly id: string;
  /** The orders that the same tap was to give after it. */
  readonly next: readonly Order[];
  /** A try with no answer yet. The order may be in the record already, so this very try is repeated. */
  readonly sent?: Sending;
  /** Why it waits for its player: the game changed, it could not be stored, or it is the rest of a tap that was held up. */
  readonly held?: 'changed' | 'failed' | 'rest';
}

export interface PostOptions {
  /** The record as its player saw it on choosing the order, if that was before a reload. */
  readonly seen?: RecordMark;
  /** The poster gives these itself. If it is gone by then, as after a reload, they are held for the player. */
  readonly next?: readonly Order[];
}

/** Where waiting orders outlive the page. */
export interface OutboxStorage {
  list(): readonly WaitingOrder[];
  /** False if it could not be kept. */
  keep(waiting: WaitingOrder): boolean;
  remove(id: string): void;
}

/** What the player is told of an order. `sent` is for one that was shown as waiting. */
export type OrderNews = 'sent' | 'given' | 'waiting' | Refusal;

export interface OrderChannel {
  readonly state: Pick<Store<GameInView>, 'get' | 'watch'>;
  /** That of the game in `state`; null while nothing can be sent. */
  revision(): number | null;
  send(id: string, sending: Sending): Promise<Delivery>;
  tell(order: Order, news: OrderNews): void;
}

export interface Outbox {
  /** The oldest first. */
  readonly waiting: Store<readonly WaitingOrder[]>;
  /** Whether they would outlive a reload. */
  isStored(): boolean;
  /** The last order, if another device gave it so lately that this player may not have noticed. */
  justArrived(): Order | null;
  /** Whether the order is on its way, or has been given since the player chose it. If so, the player is told. */
  repeats(order: Order, seen: RecordMark): boolean;
  /** The attempt is complete for `game`. At the Table, play goes on behind an order that is `waiting`. */
  post(told: Attempt, game: Game, options?: PostOptions): Promise<Delivery>;
  /** Gives a held order, now that its player has seen what happened. */
  resume(id: string, told: Attempt, game: Game): void;
  /** An order that has been sent cannot be dropped. */
  drop(id: string): void;
  /** Sends what can be sent. Call it when the channel opens. */
  flush(): void;
}

/** An order that takes longer than this, in milliseconds, is shown as waiting. */
export const SLOW_MS = 700;
/** How long a player who is about to tap may take to notice another's order. */
const NOTICE_MS = 4000;

const NO_STORAGE: OutboxStorage = { list: () => [], keep: () => false, remove: () => undefined };

/** Other orders may be waiting for such a one, so it never waits for them. */
const isDecision = ({ type }: Order): boolean => type === 'fightFire' || type === 'luck';

/** What is to become of an order that has not been sent. `blocked`: some decision must be taken first. */
function review(
  waiting: WaitingOrder,
  { game, dice }: GameInView,
): Omit<Sending, 'revision'> | 'given' | 'changed' | 'blocked' {
  const relation = relationTo(waiting, game);
  if (relation !== 'unrelated') return relation === 'given' ? relation : 'changed';
  if (refusalOf(game.battle, waiting.order) !== null)
    return game.battle.pending.length > 0 && game.record.setup.mode === 'table' ? 'blocked' : 'changed';
  if (dice === 'server') return { order: waiting.order, faces: null };
  const told = carryOver(game, waiting.order, waiting);
  const result = attempt(game, told);
  return result.status === 'taken' ? { order: told.order, faces: result.faces } : 'changed';
}

export function createOutbox(channel: OrderChannel, storage = NO_STORAGE): Outbox {
  const { state } = channel;
  const waiting = createStore(storage.list());
  /** For each order whose poster has had no answer yet. */
  const posters = new Map<string, (answer: Delivery) => void>();
  let sending = false;
  let stored = true;
  let known = state.get().game.record;
  let arrived: { order: Order; time: number } | null = null;

  function keep(next: WaitingOrder): void {
    stored = storage.keep(next);
    const all = waiting.get();
    const isNew = !all.some(({ id }) => id === next.id);
    waiting.set(isNew ? [...all, next] : all.map((each) => (each.id === next.id ? next : each)));
  }

  function answer(id: string, delivery: Delivery): void {
    posters.get(id)?.(delivery);
    posters.delete(id);
  }

  function remove(id: string, delivery: Delivery): void {
    storage.remove(id);
    waiting.set(waiting.get().filter((each) => each.id !== id));
    answer(id, delivery);
  }

  function hold(order: WaitingOrder, held: 'changed' | 'failed'): void {
    keep({ ...order, sent: undefined, held });
    answer(order.id, state.get().game.record.setup.mode === 'table' ? 'waiting' : 'failed');
  }

  function holdRest({ next: [order, ...next], appRolls }: WaitingOrder): void {
    const seen = markOf(state.get().game);
    if (order) keep({ id: freshSeed(), order, seen, after: [], next, rolls: [], appRolls, held: 'rest' });
  }

  async function send(order: WaitingOrder, sent: Sending): Promise<void> {
    sending = true;
    keep({ ...order, sent });
    const delivery = await channel.send(order.id, sent);
    sending = false;
    if (delivery === 'stale') keep({ ...order, sent: undefined });
    else if (delivery === 'failed') hold(order, 'failed');
    else {
      if (typeof delivery === 'object') channel.tell(order.order, delivery);
      else if (!posters.has(order.id)) {
        channel.tell(order.order, 'sent');
        holdRest(order);
      }
      remove(order.id, delivery);
    }
    flush();
  }

  function flush(): void {
    const revision = channel.revision();
    if (sending || revision === null) return;
    const unanswered = waiting.get().find(({ sent }) => sent !== undefined);
    if (unanswered?.sent) return void send(unanswered, unanswered.sent);
    const ahead: Order[] = [];
    for (const each of waiting.get()) {
      if (!isDecision(each.order) && ahead.some((order) => areRelated(order, each.order))) {
        ahead.push(each.order);
        continue;
      }
      const verdict = review(each, state.get());
      if (verdict === 'given') {
        channel.tell(each.order, verdict);
        remove(each.id, 'stale');
        continue;
      }
      if (each.held === undefined && typeof verdict === 'object')
        return void send(each, { ...verdict, revision });
      if (each.held === undefined && verdict === 'changed') hold(each, verdict);
      ahead.push(each.order);
    }
  }

  function noteArrival(): void {
    const { record } = state.get().game;
    if (record === known) return;
    const last = record.entries.at(-1);
    const isNew = record.entries.length > known.entries.length && !known.undone.some((each) => each === last);
    const isOwn = waiting.get().some(({ sent }) => alike(sent?.order, last?.order));
    arrived = last && isNew && !isOwn ? { order: last.order, time: Date.now() } : null;
    known = record;
  }

  const justArrived = (): Order | null =>
    arrived !== null && Date.now() - arrived.time < NOTICE_MS ? arrived.order : null;

  function isWaiting(order: Order): boolean {
    const found = alike(waiting.get().findLast((each) => areRelated(each.order, order))?.order, order);
    if (found) channel.tell(order, 'waiting');
    return found;
  }

  function enqueue(
    id: string,
    told: Attempt,
    game: Game,
    { seen = markOf(game), next = [] }: PostOptions,
  ): void {
    const orders = waiting.get();
    const place = orders.findIndex((each) => each.id === id);
    const after = orders.slice(0, place < 0 ? undefined : place).map(({ order }) => order);
    keep({ id, order: told.order, seen, after, next, ...keepDice(game, told) });
    flush();
  }

  state.watch(() => {
    noteArrival();
    flush();
  });
  return {
    waiting,
    isStored: () => stored,
    justArrived,
    repeats(order, seen) {
      const unnoticed = alike(justArrived(), order);
      if (!unnoticed && relationTo({ order, seen, after: [] }, state.get().game) !== 'given')
        return isWaiting(order);
      channel.tell(order, 'given');
      return true;
    },
    post(told, game, options = {}) {
      const refusal = refusalOf(game.battle, told.order);
      if (refusal !== null) channel.tell(told.order, refusal);
      if (refusal !== null || isWaiting(told.order)) return Promise.resolve(refusal ?? 'stale');
      const id = freshSeed();
      if (game.record.setup.mode === 'table') setTimeout(() => answer(id, 'waiting'), SLOW_MS);
      return new Promise((resolve) => {
        posters.set(id, resolve);
        enqueue(id, told, game, options);
      });
    },
    resume(id, told, game) {
      const order = waiting.get().find((each) => each.id === id);
      if (order?.held) enqueue(id, told, game, { next: order.next });
    },
    drop(id) {
      if (waiting.get().some((each) => each.id === id && each.sent === undefined)) remove(id, 'failed');
      flush();
    },
    flush,
  };
}

import type { Order } from '../battle/orders.js';
import type { Battle } from '../battle/state.js';
import type { CaptainReason } from './reasons.js';

export interface Choice {
  readonly order: Order;
  readonly why: CaptainReason;
}

/**
 * A computer player, for a battle on the chart. It is shown the battle, which holds no die to come, and gives the
 * order that is awaited. It remembers nothing, so a captain made afresh gives the same order.
 */
export interface Captain {
  choose(battle: Battle): Choice;
  /** The same, without the reason. */
  order(battle: Battle): Order;
}

export function captainWho(choose: (battle: Battle) => Choice): Captain {
  return { choose, order: (battle) => choose(battle).order };
}

export const BEGIN: Choice = { order: { type: 'begin' }, why: { code: 'begin' } };

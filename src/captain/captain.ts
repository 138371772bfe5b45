import type { Order } from '../battle/orders.js';
import type { Battle } from '../battle/state.js';

/** A computer player. It is shown the battle, which holds no die to come, and gives the order that is awaited. */
export interface Captain {
  order(battle: Battle): Order;
}

// Places that a ship might pass through in her move, each linked to the one before.
import type { Stop } from '../../battle/events.js';
import type { Order } from '../../battle/orders.js';
import type { Move } from '../../battle/state.js';
import { compass } from '../../geometry/compass.js';
import type { Point } from '../../geometry/point.js';
import type { Ship } from '../../rules/ship.js';

export interface Berth {
  /** Both are null where she is now. */
  readonly before: Berth | null;
  readonly order: Order | null;
  /** As they would be there. */
  readonly ship: Ship;
  readonly move: Move;
}

export function swing(before: Berth, order: Order, degrees: number): Berth {
  const { ship, move } = before;
  return {
    before,
    order,
    ship: { ...ship, heading: compass(ship.heading + degrees) },
    move: { ...move, step: 'move', turned: true },
  };
}

export function arrive(before: Berth, { x, y }: Point): Berth {
  const { ship, move } = before;
  return {
    before,
    order: { type: 'sail', ship: ship.id },
    ship: { ...ship, x, y },
    move: { ...move, step: 'move', legs: move.legs + 1, from: { x, y }, along: 0, turned: false },
  };
}

/** A leg that ends in a forced stop. */
export function stop(before: Berth, at: Point, why: Stop): Berth {
  const { order, ship, move } = arrive(before, at);
  return { before, order, ship: { ...ship, sails: 'light' }, move: { ...move, stop: why } };
}

/** From where she is now to this berth. */
export function pathTo(end: Berth): Berth[] {
  const path: Berth[] = [];
  for (let berth: Berth | null = end; berth !== null; berth = berth.before) path.push(berth);
  return path.reverse();
}

// Places that a ship might pass through in her move, each linked to the one before.
import type { Stop } from '../../battle/events.js';
import type { Order } from '../../battle/orders.js';
import { copyMove, type Move } from '../../battle/state.js';
import { compass } from '../../geometry/compass.js';
import type { Point } from '../../geometry/point.js';
import { copyShip, type Mutable, type Ship } from '../../rules/ship.js';
import type { Sails } from '../../rules/terms.js';

export interface Waypoint {
  /** Both are null where she is now. */
  readonly before: Waypoint | null;
  readonly order: Order | null;
  /** As they would be there. */
  readonly ship: Ship;
  readonly move: Move;
}

/** The next berth, for the caller to move. After any order it is too late to repair or change sails. */
function after(
  before: Waypoint,
  order: Order,
): Omit<Waypoint, 'ship' | 'move'> & { ship: Mutable<Ship>; move: Mutable<Move> } {
  const move = copyMove(before.move);
  move.step = 'move';
  return { before, order, ship: copyShip(before.ship), move };
}

export function movedTo(ship: Ship, { x, y }: Point): Ship {
  const moved = copyShip(ship);
  moved.x = x;
  moved.y = y;
  return moved;
}

export function trim(before: Waypoint, sails: Sails): Waypoint {
  const berth = after(before, { type: 'sails', ship: before.ship.id, sails });
  berth.ship.sails = sails;
  return berth;
}

export function swing(before: Waypoint, order: Order, degrees: number): Waypoint {
  const berth = after(before, order);
  berth.ship.heading = compass(before.ship.heading + degrees);
  berth.move.turned = true;
  return berth;
}

/** A leg's end, or the forced stop that cuts it short. */
export function arrive(before: Waypoint, { x, y }: Point, stop: Stop | null): Waypoint {
  const berth = after(before, { type: 'sail', ship: before.ship.id });
  const { ship, move } = berth;
  ship.x = x;
  ship.y = y;
  if (stop !== null) ship.sails = 'light';
  move.legs++;
  move.from = { x, y };
  move.along = 0;
  move.turned = false;
  move.stop = stop;
  return berth;
}

export function backTo(before: Waypoint, { x, y }: Point, distance: number): Waypoint {
  const berth = after(before, { type: 'back', ship: before.ship.id, distance });
  berth.ship.x = x;
  berth.ship.y = y;
  berth.move.backed = true;
  return berth;
}

/** From where she is now to this berth. */
export function pathTo(end: Waypoint): Waypoint[] {
  const path: Waypoint[] = [];
  for (let berth: Waypoint | null = end; berth !== null; berth = berth.before) path.push(berth);
  return path.reverse();
}

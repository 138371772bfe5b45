import { isUmpireOrder, type Order } from '../battle/orders.js';
import { sidesOf, type Setup } from '../battle/setup.js';
import { awaited, awaitedSide, type Battle } from '../battle/state.js';
import type { CaptainName } from '../captain/captains.js';
import { findShip } from '../rules/ship.js';

/** Sides are numbered from 1, in the order of the set-up, since a side may be called anything. */
export type Seat = 'umpire' | 'watcher' | `side-${number}`;

/** A side that the computer plays. */
export interface Command {
  readonly side: string;
  readonly captain: CaptainName;
}

export const seatAt = (index: number): Seat => `side-${index + 1}`;

export function seatsOf(setup: Setup): Seat[] {
  return [...sidesOf(setup.ships).map((_, index) => seatAt(index)), 'umpire', 'watcher'];
}

export function seatOfSide(setup: Setup, side: string): Seat {
  return seatAt(sidesOf(setup.ships).indexOf(side));
}

/** Null for the umpire and the watchers. */
export function sideOfSeat(setup: Setup, seat: string): string | null {
  return sidesOf(setup.ships).find((_, index) => seatAt(index) === seat) ?? null;
}

export function humanSides(setup: Setup, commands: readonly Command[]): string[] {
  return sidesOf(setup.ships).filter((side) => !commands.some((command) => command.side === side));
}

/** The computer captain whose decision is awaited, if any. With no person playing, one of them begins the battle. */
export function captainAwaited(commands: readonly Command[], battle: Battle): CaptainName | null {
  if (awaited(battle).kind === 'begin')
    return humanSides(battle.setup, commands).length === 0 ? (commands[0]?.captain ?? null) : null;
  const side = awaitedSide(battle);
  return commands.find((command) => command.side === side)?.captain ?? null;
}

/** The sides for which a seat gives orders. */
export function sidesOrderedBy(setup: Setup, commands: readonly Command[], seat: Seat): string[] {
  const own = sideOfSeat(setup, seat);
  return humanSides(setup, commands).filter((side) => seat === 'umpire' || side === own);
}

/** A side orders her own ships, their markers, the damage that they deal and the turn's business; the umpire, anything. */
export function mayOrder(setup: Setup, commands: readonly Command[], seat: Seat, order: Order): boolean {
  if (seat === 'umpire') return true;
  const [side] = sidesOrderedBy(setup, commands, seat);
  if (side === undefined || (isUmpireOrder(order) && order.type !== 'mark')) return false;
  const owns = (id: string): boolean => findShip(setup.ships, id)?.side === side;
  if (order.type === 'damage' && order.by !== undefined && owns(order.by)) return true;
  return !('ship' in order) || owns(order.ship);
}

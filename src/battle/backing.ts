import { GRID, TOLERANCE } from '../geometry/point.js';
import type { Ship } from '../rules/ship.js';
import { asternOf } from './course.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle, Move } from './state.js';
import type { Umpire } from './umpire.js';

/** Backing is for finding room, so it comes before she turns. */
export function whyNotBack(move: Move): Reason | null {
  if (move.stop === null) return 'not-stopped';
  return move.backed || move.turned ? 'too-late' : null;
}

/** The farthest that she may back now. */
export function roomAstern(battle: Battle, ship: Ship, move: Move): number {
  return whyNotBack(move) === null ? asternOf(battle, ship, battle.rules.sailing.backUp).along : 0;
}

export function back(umpire: Umpire, ship: Ship, move: Move, distance: number): void {
  const { battle } = umpire;
  insist(whyNotBack(move));
  if (!(distance >= GRID && distance <= battle.rules.sailing.backUp + TOLERANCE))
    refuse('bad-value', battle.rules.sailing.backUp);
  const room = roomAstern(battle, ship, move);
  if (distance > room + TOLERANCE) refuse('no-room', room);
  const { x, y, along } = asternOf(battle, ship, distance);
  umpire.emit({ type: 'backed', ship: ship.id, x, y, distance: along });
}

import { GRID, snap, TOLERANCE } from '../geometry/point.js';
import type { Ship } from '../rules/ship.js';
import { asternOf, courseOf, mustTack, runOf, tackTest, type Course, type Spot } from './course.js';
import { lose } from './harm.js';
import { collide, forceStop, runAground, slipsBy } from './mishaps.js';
import { whyNotSail } from './move.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle, Move } from './state.js';
import type { Umpire } from './umpire.js';

/** The way to a point part-way along her leg, or null if she cannot lie there. */
export function partWay(battle: Battle, ship: Ship, move: Move, distance: number): Course | null {
  const run = runOf(battle.rules, ship, move);
  const goal = snap(distance);
  if (!(goal > run.done && goal < run.length)) return null;
  const course = courseOf(battle, ship, { start: run.start, length: run.length, done: run.done, goal });
  return course.stop === null && Math.abs(course.end.along - goal) < TOLERANCE ? course : null;
}

export function sail(umpire: Umpire, ship: Ship, move: Move, distance: number | undefined): void {
  const { battle } = umpire;
  const { id } = ship;
  insist(whyNotSail(battle.rules, ship, move));
  const run = runOf(battle.rules, ship, move);
  if (distance !== undefined) {
    if (!battle.rules.opportunityFire) refuse('rule-off');
    if (!(snap(distance) > run.done && snap(distance) < run.length)) refuse('bad-value', run.length);
  }
  const course =
    distance === undefined
      ? courseOf(battle, ship, run)
      : (partWay(battle, ship, move, distance) ?? refuse('no-room'));
  const arrive = ({ x, y, along }: Spot, legEnded: boolean): void => {
    umpire.emit({ type: 'sailed', ship: id, x, y, along, legEnded });
  };

  if (run.done === 0 && mustTack(battle, ship.heading) && !umpire.take(tackTest(battle.rules, ship)).passed) {
    forceStop(umpire, id, 'tack');
    return;
  }
  for (const meeting of course.meetings) {
    if (slipsBy(umpire, id, meeting.ship, meeting.tested)) continue;
    arrive(meeting.touch, true);
    collide(umpire, ship, umpire.ship(meeting.ship));
    return;
  }
  arrive(course.end, distance === undefined);
  if (course.stop === 'land') runAground(umpire, id);
  else if (course.stop !== null) forceStop(umpire, id, course.stop);
}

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

export function whyNotWithdraw(move: Move): Reason | null {
  if (move.stop !== 'edge') return 'not-at-edge';
  return whyNotBack(move);
}

export function withdraw(umpire: Umpire, ship: Ship, move: Move): void {
  insist(whyNotWithdraw(move));
  lose(umpire, ship.id, 'withdrew');
}

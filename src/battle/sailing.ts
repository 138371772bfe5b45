import { snap, TOLERANCE } from '../geometry/point.js';
import { bonuses } from '../rules/abilities/effects.js';
import type { Ship } from '../rules/ship.js';
import { collide, slipsBy } from './collisions.js';
import { courseOf, runOf, type Course, type Spot } from './course.js';
import { forceStop } from './forced-stop.js';
import { runAground } from './land-and-edge.js';
import { whyNotSail } from './move.js';
import { insist, refuse } from './refusal.js';
import { shoalTest } from './shoals.js';
import type { Battle, Move } from './state.js';
import { mustTack, tack } from './tacking.js';
import type { Umpire } from './umpire.js';

/** The way to a point part-way along her leg, or null if she cannot lie there. */
export function partWay(battle: Battle, ship: Ship, move: Move, distance: number): Course | null {
  const run = runOf(battle, ship, move);
  const goal = snap(distance);
  if (!(goal > run.done && goal < run.length)) return null;
  const course = courseOf(battle, ship, { start: run.start, length: run.length, done: run.done, goal });
  return course.stop === null && Math.abs(course.end.along - goal) < TOLERANCE ? course : null;
}

export function sail(umpire: Umpire, ship: Ship, move: Move, distance: number | undefined): void {
  const { battle } = umpire;
  const { id } = ship;
  insist(whyNotSail(battle.rules, ship, move));
  const run = runOf(battle, ship, move);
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

  if (run.done === 0 && mustTack(battle, ship) && !tack(umpire, ship)) return;
  if (run.done === 0)
    for (const factor of bonuses(battle, ship, 'speed', { leg: move.legs + 1 })) umpire.invoke(id, factor);
  let shoalsPassed = 0;
  const groundsBefore = (along: number): boolean => {
    for (const shoal of course.shoals.slice(shoalsPassed)) {
      if (shoal.along >= along) break;
      shoalsPassed++;
      if (umpire.take(shoalTest(battle, umpire.ship(id))).passed) continue;
      arrive(shoal, true);
      runAground(umpire, id);
      return true;
    }
    return false;
  };
  for (const meeting of course.meetings) {
    if (groundsBefore(meeting.touch.along)) return;
    if (slipsBy(umpire, id, meeting.ship, meeting.tested)) continue;
    arrive(meeting.touch, true);
    collide(umpire, ship, umpire.ship(meeting.ship));
    return;
  }
  if (groundsBefore(Infinity)) return;
  arrive(course.end, distance === undefined);
  if (course.stop === 'land') runAground(umpire, id);
  else if (course.stop !== null) forceStop(umpire, id, course.stop);
}

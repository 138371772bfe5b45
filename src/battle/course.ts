// Where a straight run leads, worked out before any die, so that the chart, the captains and the umpire agree.
import type { Box, Pose } from '../geometry/box.js';
import { advance, GRID, snap, TOLERANCE, type Point } from '../geometry/point.js';
import { sweepBox, sweepCircle, type Stretch } from '../geometry/sweep.js';
import type { Scene } from '../rules/placing.js';
import { baseOf, type Ship } from '../rules/ship.js';
import { mustTestToPass } from './collisions.js';
import type { Stop } from './events.js';
import { legLength } from './move.js';
import type { Extent } from './setup.js';
import { shoalEntries, shoalsFor } from './shoals.js';
import type { Battle, Move } from './state.js';
import { clearanceFrom, obstaclesAround, type Obstacles } from './obstacles.js';

/** A clear place on the run, so far along it. */
export interface Spot extends Point {
  readonly along: number;
}

export interface Meeting {
  readonly ship: string;
  /** Whether the two must test; otherwise she just slips by. */
  readonly tested: boolean;
  /** Where she stops if they collide. */
  readonly touch: Spot;
}

export interface Course {
  readonly meetings: readonly Meeting[];
  /** Where she enters a shoal, and stops if she fails its test. */
  readonly shoals: readonly Spot[];
  /** Where she ends if she slips by them all, and the forced stop there, if any. */
  readonly end: Spot;
  readonly stop: Extract<Stop, 'blocked' | 'land' | 'edge'> | null;
}

/** A run from `start`, of which `done` is already sailed; she is to go on to `goal`. */
export interface Run {
  readonly start: Pose;
  readonly length: number;
  readonly done: number;
  readonly goal: number;
}

/** The leg that the active ship is on, or is about to start. */
export function runOf(scene: Scene, ship: Ship, move: Move): Run {
  // An ability may shorten the leg when she is already part-way along it.
  const length = Math.max(move.along, legLength(scene, ship, move.legs));
  return {
    start: { x: move.from.x, y: move.from.y, heading: ship.heading },
    length,
    done: move.along,
    goal: length,
  };
}

function toBorder(at: number, speed: number, size: number): number {
  if (speed === 0) return Infinity;
  return ((speed > 0 ? size : 0) - at) / speed;
}

export function toEdge({ width, height }: Extent, { x, y, ahead }: Box): number {
  return Math.min(toBorder(x, ahead.x, width), toBorder(y, ahead.y, height));
}

const NUDGES = [0, -GRID, GRID].flatMap((x) => [0, -GRID, GRID].map((y) => ({ x, y })));

/** The grid point nearest to a place on the run that rounding has not pushed onto anything; null if none is. */
function spotAt({ width, height }: Extent, obstacles: Obstacles, base: Box, along: number): Spot | null {
  const exact = advance(base, base.ahead, along);
  for (const nudge of NUDGES) {
    const x = Math.max(0, Math.min(width, snap(exact.x + nudge.x)));
    const y = Math.max(0, Math.min(height, snap(exact.y + nudge.y)));
    const moved = { x, y, ahead: base.ahead, halfLength: base.halfLength, halfBeam: base.halfBeam };
    if (clearanceFrom(obstacles, moved) >= -TOLERANCE / 2) return { x, y, along: snap(along) };
  }
  return null;
}

/** The nearest place, ahead or astern, that is in none of the stretches. */
function clearOf(stretches: readonly Stretch[], along: number, way: 'from' | 'to'): number {
  const over = stretches.find(({ from, to }) => from < along && along < to);
  return over === undefined ? along : clearOf(stretches, over[way], way);
}

/** `ship` gives her place when `run.done` is above 0; otherwise `run.start` may be any clear place. */
export function courseOf(battle: Battle, ship: Ship, { start, length, done, goal }: Run): Course {
  const base = baseOf(battle.rules, ship, start);
  // Slipping by may carry her as much as one more leg.
  const obstacles = obstaclesAround(battle, ship.id, base, advance(base, base.ahead, length), length + GRID);
  const here = done > 0 ? ship : start;
  const spot = (along: number): Spot =>
    (along > done ? spotAt(battle.setup, obstacles, base, along) : null) ?? {
      x: here.x,
      y: here.y,
      along: done,
    };

  let limit = toEdge(battle.setup, base);
  let stop: Course['stop'] = limit <= goal + TOLERANCE ? 'edge' : null;
  for (const island of obstacles.islands) {
    const land = sweepCircle(base, island);
    if (land === null || land.to <= done || land.from >= limit) continue;
    limit = land.from;
    if (limit < goal) stop = 'land';
  }

  const hulls: (Stretch & { other: Ship })[] = [];
  for (const hull of obstacles.hulls) {
    const stretch = sweepBox(base, hull.base);
    if (stretch !== null && stretch.to > done)
      hulls.push({ from: stretch.from, to: stretch.to, other: hull.ship });
  }
  const reached = Math.min(goal, limit);
  const shoals = shoalsFor(battle, ship);
  const shoalsUpTo = (end: number): Spot[] =>
    shoals.length === 0
      ? []
      : shoalEntries(shoals, base, done, end).map((along) => spot(clearOf(hulls, along, 'from')));
  if (hulls.length === 0) return { meetings: [], shoals: shoalsUpTo(reached), end: spot(reached), stop };

  const meetings = hulls
    .filter(({ from }) => from < reached)
    .sort((a, b) => a.from - b.from)
    .map(({ from, other }) => ({
      ship: other.id,
      tested: mustTestToPass(ship, other),
      touch: spot(clearOf(hulls, from, 'from')),
    }));
  const past = clearOf(hulls, reached, 'to');
  const blocked = past > Math.min(limit, goal + length);
  const end = blocked ? clearOf(hulls, reached, 'from') : past;
  return { meetings, shoals: shoalsUpTo(end), end: spot(end), stop: blocked ? 'blocked' : stop };
}

/** As far as she can back towards `distance`, short of ships, land and the edge. */
export function asternOf(battle: Battle, ship: Ship, distance: number): Spot {
  const start = { x: ship.x, y: ship.y, heading: ship.heading + 180 };
  const { meetings, end } = courseOf(battle, ship, { start, length: distance, done: 0, goal: distance });
  return meetings[0]?.touch ?? end;
}

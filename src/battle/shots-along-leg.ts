import type { Ship } from '../rules/ship.js';
import type { Position } from '../rules/terms.js';
import { runOf } from './course.js';
import { whyNotSail } from './move.js';
import { partWay } from './sailing.js';
import { shotsOf } from './shots.js';
import type { Battle, Move } from './state.js';

/** A stretch of the leg ahead, by distances from its start, from which a position can fire at an enemy. */
export interface Bearing {
  /** Null for muskets alone. */
  readonly position: Position | null;
  readonly target: string;
  readonly from: number;
  readonly to: number;
  /** Where the range is least. */
  readonly best: number;
}

/** Finer than a player can place a model. */
const STEPS_PER_UD = 10;

/** Where she could stop part-way along her leg and fire. Both ends of each stretch, and `best`, are such places. */
export function bearingsAlong(battle: Battle, ship: Ship, move: Move): Bearing[] {
  if (whyNotSail(battle.rules, ship, move) !== null) return [];
  const { done, length } = runOf(battle, ship, move);
  const found: {
    position: Position | null;
    target: string;
    from: number;
    to: number;
    best: number;
    range: number;
  }[] = [];
  for (let step = Math.floor(done * STEPS_PER_UD) + 1; step < length * STEPS_PER_UD; step++) {
    const along = step / STEPS_PER_UD;
    const spot = partWay(battle, ship, move, along)?.end;
    if (spot === undefined) continue;
    for (const shot of shotsOf(battle, { ...ship, x: spot.x, y: spot.y }, 'opportunity')) {
      const range = shot.from === null ? 0 : shot.measure.range;
      const open = found.find(
        (each) =>
          each.position === shot.from && each.target === shot.at && each.to === (step - 1) / STEPS_PER_UD,
      );
      if (open === undefined)
        found.push({ position: shot.from, target: shot.at, from: along, to: along, best: along, range });
      else Object.assign(open, range < open.range ? { to: along, best: along, range } : { to: along });
    }
  }
  return found.map(({ position, target, from, to, best }) => ({ position, target, from, to, best }));
}

import { halfDiagonal, type Pose } from '../geometry/box.js';
import { compass, RADIANS_PER_DEGREE } from '../geometry/compass.js';
import { TOLERANCE } from '../geometry/point.js';
import type { Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, sailsOf, type Ship } from '../rules/ship.js';
import { atLegEnd, mustFallOff } from './move.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle, Move } from './state.js';
import type { Umpire } from './umpire.js';
import { clearanceFrom, obstaclesAround } from './obstacles.js';

const FREELY = 180;

export function turnAngle(rules: Rules, { turn }: Ship): number {
  if (turn === 'free') return FREELY;
  return typeof turn === 'number' ? turn : rules.turnAngles[turn];
}

/** As much of a turn, in whole degrees and positive to starboard, as keeps her base clear all the way. */
export function clearTurn(scene: Scene, ship: Ship, pose: Pose, degrees: number): number {
  const base = baseOf(scene.rules, ship, pose);
  const obstacles = obstaclesAround(scene, ship.id, base, pose, 0);
  if (obstacles.hulls.length + obstacles.islands.length === 0) return degrees;
  const way = Math.sign(degrees);
  const sweepPerDegree = halfDiagonal(base) * RADIANS_PER_DEGREE;
  let turned = 0;
  while (turned < Math.abs(degrees)) {
    const heading = pose.heading + way * (turned + 1);
    const room = clearanceFrom(obstacles, baseOf(scene.rules, ship, { x: pose.x, y: pose.y, heading }));
    if (room < -TOLERANCE) return way * turned + 0;
    // No corner can cross that much water in fewer degrees, so they need no check.
    turned += 1 + Math.max(0, Math.floor(room / sweepPerDegree));
  }
  return degrees;
}

export function whyNotTurn(rules: Rules, ship: Ship, move: Move): Reason | null {
  if (ship.kind === 'fort') return 'never-moves';
  if (ship.grappled.length > 0) return 'grappled';
  if (mustFallOff(move)) return 'must-fall-off';
  if (move.turned) return 'already-turned';
  if (ship.rudderJammed) return 'rudder-jammed';
  return atLegEnd(move) || (sailsOf(ship) === 'anchored' && rules.sailing.anchoredTurn)
    ? null
    : 'not-at-leg-end';
}

function widestTurn(rules: Rules, ship: Ship, move: Move): number {
  return move.stop === 'land' || move.stop === 'edge' ? FREELY : turnAngle(rules, ship);
}

/** The most that she may turn now, each way, as positive degrees. */
export function turnLimits(
  battle: Battle,
  ship: Ship,
  move: Move,
): { readonly port: number; readonly starboard: number } {
  const widest = whyNotTurn(battle.rules, ship, move) === null ? widestTurn(battle.rules, ship, move) : 0;
  if (widest === 0) return { port: 0, starboard: 0 };
  return {
    port: Math.abs(clearTurn(battle, ship, ship, -widest)),
    starboard: clearTurn(battle, ship, ship, widest),
  };
}

/** Whether she may turn now by so much as a degree. */
export function canTurn(battle: Battle, ship: Ship, move: Move): boolean {
  if (whyNotTurn(battle.rules, ship, move) !== null || widestTurn(battle.rules, ship, move) === 0)
    return false;
  return clearTurn(battle, ship, ship, 1) !== 0 || clearTurn(battle, ship, ship, -1) !== 0;
}

export function turn(umpire: Umpire, ship: Ship, move: Move, degrees: number): void {
  const { battle } = umpire;
  insist(whyNotTurn(battle.rules, ship, move));
  if (!Number.isInteger(degrees) || degrees === 0) refuse('bad-value');
  const widest = widestTurn(battle.rules, ship, move);
  if (Math.abs(degrees) > widest) refuse('turn-too-wide', widest);
  const clear = clearTurn(battle, ship, ship, degrees);
  if (clear !== degrees) refuse('no-room', Math.abs(clear));
  umpire.emit({ type: 'turned', ship: ship.id, heading: compass(ship.heading + degrees), degrees });
}

import { halfDiagonal, type Pose } from '../geometry/box.js';
import { compass, RADIANS_PER_DEGREE } from '../geometry/compass.js';
import { TOLERANCE } from '../geometry/point.js';
import { banOn, effectsAt, innateEffects } from '../rules/abilities/effects.js';
import type { Scene } from '../rules/placing.js';
import type { Factor, Rules } from '../rules/ruleset.js';
import { baseOf, sailsOf, type Ship } from '../rules/ship.js';
import { atLegEnd, legsOf, mustFallOff } from './move.js';
import { insist, refuse, type Reason } from './refusal.js';
import type { Battle, Move } from './state.js';
import type { Umpire } from './umpire.js';
import { clearanceFrom, obstaclesAround } from './obstacles.js';

export const FREELY = 180;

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
  if (banOn(rules, ship, 'turn') !== null) return 'banned';
  if (innateEffects(rules, ship, 'mostTurns').some(({ value }) => move.turns >= value))
    return 'no-turns-left';
  return atLegEnd(move) || (sailsOf(ship) === 'anchored' && rules.sailing.anchoredTurn)
    ? null
    : 'not-at-leg-end';
}

/** The ability that lets her turn where she otherwise could not, with its degrees; null if she has none or needs none. */
export function extraTurn(battle: Battle, ship: Ship, move: Move): Factor | null {
  const { rules } = battle;
  const extra = effectsAt(battle, ship, 'extraTurn', {
    leg: move.legs + (move.along > 0 && move.stop === null ? 1 : 0),
  })[0];
  if (extra === undefined || legsOf(rules, ship) === 0) return null;
  const obstacle = whyNotTurn(rules, ship, move);
  const elsewhere = whyNotTurn(rules, ship, { ...move, turned: false, legs: 1, along: 0, stop: null });
  const helps = (obstacle === 'already-turned' || obstacle === 'not-at-leg-end') && elsewhere === null;
  return helps ? { rule: extra.rule, value: extra.value } : null;
}

function widestTurn(battle: Battle, ship: Ship, move: Move): number {
  if (whyNotTurn(battle.rules, ship, move) !== null) return extraTurn(battle, ship, move)?.value ?? 0;
  return move.stop === 'land' || move.stop === 'edge' ? FREELY : turnAngle(battle.rules, ship);
}

/** The most that she may turn now, each way, as positive degrees. */
export function turnLimits(
  battle: Battle,
  ship: Ship,
  move: Move,
): { readonly port: number; readonly starboard: number } {
  const widest = widestTurn(battle, ship, move);
  if (widest === 0) return { port: 0, starboard: 0 };
  return {
    port: Math.abs(clearTurn(battle, ship, ship, -widest)),
    starboard: clearTurn(battle, ship, ship, widest),
  };
}

/** Whether she may turn now by so much as a degree. */
export function canTurn(battle: Battle, ship: Ship, move: Move): boolean {
  if (widestTurn(battle, ship, move) === 0) return false;
  return clearTurn(battle, ship, ship, 1) !== 0 || clearTurn(battle, ship, ship, -1) !== 0;
}

export function turn(umpire: Umpire, ship: Ship, move: Move, degrees: number): void {
  const { battle } = umpire;
  const extra = extraTurn(battle, ship, move);
  if (extra === null) insist(whyNotTurn(battle.rules, ship, move));
  if (!Number.isInteger(degrees) || degrees === 0) refuse('bad-value');
  const widest = widestTurn(battle, ship, move);
  if (Math.abs(degrees) > widest) refuse('turn-too-wide', widest);
  const clear = clearTurn(battle, ship, ship, degrees);
  if (clear !== degrees) refuse('no-room', Math.abs(clear));
  if (extra !== null) umpire.invoke(ship.id, extra);
  umpire.emit({ type: 'turned', ship: ship.id, heading: compass(ship.heading + degrees), degrees });
}

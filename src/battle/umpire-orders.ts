// The umpire's own hand. It sets values and runs no rule: no test to strike follows a correction.
import { compass } from '../geometry/compass.js';
import { snap } from '../geometry/point.js';
import { LIMITS } from '../rules/limits.js';
import { isClear } from '../rules/placing.js';
import { baseOf, onTable, type Ship } from '../rules/ship.js';
import { mark } from './markers.js';
import { CORRECTABLE, type Correction, type OrderOf, type UmpireOrder } from './orders.js';
import { refuse } from './refusal.js';
import { isOnTable, isWind } from './setup.js';
import type { Umpire } from './umpire.js';
import { finalResult } from './victory.js';

function isPoints(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= LIMITS.points;
}

/** Keeps points and status in step: no points is sunk, and points given to a sunk ship refloat her. */
function corrected(ship: Ship, changes: Correction): Ship {
  const given = Object.fromEntries(
    CORRECTABLE.flatMap((key) => (changes[key] === undefined ? [] : [[key, changes[key]]])),
  );
  const next = { ...ship, ...given };
  if (![next.points, next.fullPoints, next.break].every(isPoints)) refuse('bad-value', LIMITS.points);
  if (![next.x, next.y, next.heading].every(Number.isFinite)) refuse('bad-value');
  if (changes.status === 'sunk') next.points = 0;
  else if (changes.status !== undefined) next.points = Math.max(1, next.points);
  else if (next.points === 0) next.status = 'sunk';
  else if (ship.status === 'sunk') next.status = 'fighting';
  if (changes.fullPoints !== undefined) next.fullPoints = Math.max(1, next.points, next.fullPoints);
  if (next.kind === 'fort' && next.sails !== 'anchored') refuse('never-moves');
  if (changes.x !== undefined) next.x = snap(next.x);
  if (changes.y !== undefined) next.y = snap(next.y);
  if (changes.fired !== undefined) next.fired = [...new Set(changes.fired)];
  next.heading = compass(next.heading);
  return next;
}

function correct(umpire: Umpire, order: OrderOf<'correct'>): void {
  const { battle } = umpire;
  const ship = umpire.named(order.ship);
  const next = corrected(ship, order.changes);
  const placed = battle.setup.mode === 'chart' && onTable(next);
  if (placed && !(isOnTable(battle.setup, next) && isClear(battle, next, baseOf(battle.rules, next))))
    refuse('no-room');
  const changes = Object.fromEntries(
    CORRECTABLE.filter((key) => next[key] !== ship[key]).map((key) => [key, next[key]]),
  );
  umpire.emit({ type: 'corrected', ship: ship.id, changes });
  if (ship.grappled.length > 0 && (order.release === true || next.status !== 'fighting')) {
    umpire.emit({ type: 'released', ship: ship.id });
  }
}

function adjust(umpire: Umpire, order: OrderOf<'adjust'>): void {
  const { battle } = umpire;
  const { wind = battle.wind, turn = battle.turn } = order;
  if (battle.turn === 0 && turn !== 0) refuse('not-begun');
  const last = battle.setup.lastTurn ?? LIMITS.orders;
  if (turn !== battle.turn && !(Number.isInteger(turn) && turn >= 1 && turn <= last))
    refuse('bad-value', last);
  if (!isWind(wind)) refuse('bad-value');
  const { strength } = order;
  if (strength !== undefined && !battle.rules.windStrength.enabled) refuse('rule-off');
  umpire.emit({ type: 'adjusted', wind, turn });
  if (strength !== undefined) umpire.emit({ type: 'windStrengthSet', strength, face: null });
}

export function orderAsUmpire(umpire: Umpire, order: UmpireOrder): void {
  if (order.type === 'correct') correct(umpire, order);
  else if (order.type === 'mark') mark(umpire, umpire.named(order.ship), order.marker, order.on);
  else if (order.type === 'adjust') adjust(umpire, order);
  else umpire.emit({ type: 'ended', result: finalResult(umpire.battle) });
}

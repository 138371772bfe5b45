import { halfDiagonal, overlap, type Box } from '../geometry/box.js';
import { circleClearance, type Circle } from '../geometry/circle.js';
import { TOLERANCE } from '../geometry/point.js';
import type { Rules } from './ruleset.js';
import { baseOf, onTable, type Ship } from './ship.js';

/** Islands are round; several that overlap make a coast. */
export type Island = Circle;

/** Everything that measuring needs. */
export interface Scene {
  readonly rules: Rules;
  readonly ships: readonly Ship[];
  readonly islands: readonly Island[];
}

export type Misplacement =
  | { readonly problem: 'same-id'; readonly index: number; readonly other: number }
  | { readonly problem: 'overlap'; readonly index: number; readonly other: number }
  | { readonly problem: 'aground'; readonly index: number };

export function isAground(base: Box, islands: readonly Island[]): boolean {
  return islands.some((island) => circleClearance(base, island) < -TOLERANCE);
}

function collide(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) < halfDiagonal(a) + halfDiagonal(b) && overlap(a, b);
}

/** Whether a ship's base could lie there: on no other ship, and on no land unless she is a fort. */
export function isClear({ rules, ships, islands }: Scene, ship: Ship, base: Box): boolean {
  if (ship.kind !== 'fort' && isAground(base, islands)) return false;
  return !ships.some(
    (other) => other.id !== ship.id && onTable(other) && collide(base, baseOf(rules, other)),
  );
}

export function repeatedId(ships: readonly Ship[]): Misplacement | null {
  const seen = new Map<string, number>();
  for (const [index, ship] of ships.entries()) {
    const other = seen.get(ship.id);
    if (other !== undefined) return { problem: 'same-id', index, other };
    seen.set(ship.id, index);
  }
  return null;
}

/** The first reason why these ships cannot be on a table together, by their places in the list. */
export function misplacement({ rules, ships, islands }: Scene): Misplacement | null {
  const repeated = repeatedId(ships);
  if (repeated !== null) return repeated;
  const placed: { base: Box; index: number }[] = [];
  for (const [index, ship] of ships.entries()) {
    if (!onTable(ship)) continue;
    const base = baseOf(rules, ship);
    const other = placed.find((each) => collide(base, each.base));
    if (other !== undefined) return { problem: 'overlap', index, other: other.index };
    if (ship.kind !== 'fort' && isAground(base, islands)) return { problem: 'aground', index };
    placed.push({ base, index });
  }
  return null;
}

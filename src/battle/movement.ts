import type { Ship } from '../rules/ship.js';
import { legLength, legsOf } from './move.js';
import type { Battle, Move } from './state.js';
import { turnAngle, whyNotTurn } from './turning.js';

/** How the active ship may move, for players who move her model themselves. */
export interface Movement {
  /** The length of each leg, in UD. There are none after a forced stop. */
  readonly legs: readonly number[];
  /** The most that she may turn at a time; 0 if she may not. */
  readonly degrees: number;
}

export function movementOf(battle: Battle, ship: Ship, move: Move): Movement {
  const { rules } = battle;
  const count = move.stop === null ? legsOf(rules, ship) : 0;
  const mayTurn = whyNotTurn(rules, ship, { ...move, legs: count }) === null;
  return {
    legs: Array.from({ length: count }, (_, leg) => legLength(battle, ship, leg)),
    degrees: mayTurn ? turnAngle(rules, ship) : 0,
  };
}

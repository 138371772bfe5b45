import { seededDice } from '../dice/seeded.js';
import type { GameDice, GameRoll } from '../rules/skill.js';

/** Unlike `randomUUID`, `getRandomValues` is there over plain http too. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
}

export function appDice(): GameDice {
  return seededDice(freshSeed());
}

/** A roll that waits for the player, with those of its faces that are in already. */
export interface Wanted {
  readonly roll: GameRoll;
  readonly faces: readonly number[];
}

class Unrolled extends Error {
  constructor(readonly wanted: Wanted) {
    super(wanted.roll.purpose);
  }
}

/** Gives the faces that a roll still lacks. */
type Rest = (roll: GameRoll, faces: readonly number[]) => readonly number[];

export function rollingOn(dice: GameDice): Rest {
  return (roll, faces) => dice.roll({ ...roll, count: roll.count - faces.length });
}

/** The typed faces in order; they may run out in the middle of a roll. */
export function typedThen(typed: readonly number[], rest: Rest): GameDice {
  let used = 0;
  return {
    roll(roll) {
      const faces = typed.slice(used, (used += roll.count));
      return faces.length === roll.count ? faces : [...faces, ...rest(roll, faces)];
    },
  };
}

/**
 * Runs the engine on the faces typed so far, in order. Where they run out, `rest` rolls on; with no `rest`,
 * it tells which roll is wanted: ask for it, add the faces and run again. The engine is pure, so that is safe.
 */
export function withTypedDice<T>(
  typed: readonly number[],
  run: (dice: GameDice) => T,
  rest?: GameDice,
): { readonly result: T } | { readonly wanted: Wanted } {
  const ask: Rest = (roll, faces) => {
    throw new Unrolled({ roll, faces });
  };
  try {
    return { result: run(typedThen(typed, rest ? rollingOn(rest) : ask)) };
  } catch (error) {
    if (error instanceof Unrolled) return { wanted: error.wanted };
    throw error;
  }
}

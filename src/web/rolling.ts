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

/**
 * Runs the engine on the faces typed so far, in order. Where they run out, `rest` rolls on; with no `rest`,
 * it tells which roll is wanted: ask for it, add the faces and run again. The engine is pure, so that is safe.
 */
export function withTypedDice<T>(
  typed: readonly number[],
  run: (dice: GameDice) => T,
  rest?: GameDice,
): { readonly result: T } | { readonly wanted: Wanted } {
  let used = 0;
  const roll = (asked: GameRoll): readonly number[] => {
    const faces = typed.slice(used, (used += asked.count));
    if (faces.length === asked.count) return faces;
    if (!rest) throw new Unrolled({ roll: asked, faces });
    return [...faces, ...rest.roll({ ...asked, count: asked.count - faces.length })];
  };
  try {
    return { result: run({ roll }) };
  } catch (error) {
    if (error instanceof Unrolled) return { wanted: error.wanted };
    throw error;
  }
}

import { faceValue, isFace, type Dice, type Roll } from './dice.js';

/** Faces from a real table that do not fit the roll they were given for. */
export class DiceError extends Error {
  constructor(
    readonly problem: 'too-few' | 'too-many' | 'impossible-face',
    readonly roll: Roll,
    readonly faces: readonly number[],
  ) {
    super(`${roll.purpose}: ${problem} (${roll.count}d${roll.sides}, given ${faces.join(' ') || 'none'})`);
    this.name = 'DiceError';
  }
}

export interface ScriptedDice extends Dice {
  unused(): readonly number[];
}

/** The values of the faces shown for a roll, or a DiceError. */
export function checkFaces(roll: Roll, shown: readonly number[]): readonly number[] {
  if (shown.length !== roll.count) {
    throw new DiceError(shown.length < roll.count ? 'too-few' : 'too-many', roll, shown);
  }
  const faces = shown.map((face) => faceValue(face, roll.sides));
  if (!faces.every((face) => isFace(face, roll.sides))) throw new DiceError('impossible-face', roll, shown);
  return faces;
}

/** Hands out the given faces in order. When they are all used, `rest` rolls on, if there is one. */
export function scriptedDice(faces: readonly number[], rest?: Dice): ScriptedDice {
  let used = 0;
  return {
    roll(roll) {
      if (rest !== undefined && used === faces.length) return rest.roll(roll);
      const next = checkFaces(roll, faces.slice(used, used + roll.count));
      used += roll.count;
      return next;
    },
    unused: () => faces.slice(used),
  };
}

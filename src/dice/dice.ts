export const D6 = 6;
export const D8 = 8;
export const D10 = 10;

/** A handful of like dice. Callers add what a person needs to know to roll them. */
export interface Roll {
  readonly purpose: string;
  readonly sides: number;
  readonly count: number;
}

/** A source of faces, each from 1 to `sides`; the 0 of a D10 is 10. */
export interface Dice<R extends Roll = Roll> {
  roll(roll: R): readonly number[];
}

export function isFace(face: number, sides: number): boolean {
  return Number.isInteger(face) && face >= 1 && face <= sides;
}

/** The value of a face as it is read off the die: a D10 shows ten as 0. */
export function faceValue(shown: number, sides: number): number {
  return sides === D10 && shown === 0 ? D10 : shown;
}

export function rollOne<R extends Roll>(dice: Dice<R>, roll: R): number {
  const face = dice.roll(roll)[0];
  if (face === undefined) throw new RangeError(`no face for ${roll.purpose}`);
  return face;
}

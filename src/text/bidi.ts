// A name in a right-to-left script pulls the figures and marks beside it out of order, unless it is isolated.

const START = '\u2068';
const END = '\u2069';

/** The blocks of Hebrew, Arabic and the other right-to-left scripts, and the controls that turn text that way. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u200f\u202b\u202e]/u;

/** A stretch that `isolated` has marked. It ends all that it starts, so it cannot disturb the text around it. */
export const ISOLATE = /\u2068[^\u2066-\u2069]*\u2069/gu;

/** Marks text so that it keeps its place in a sentence. Text that needs no marks, or has them, is unchanged. */
export function isolated(text: string): string {
  const needsMarks = RIGHT_TO_LEFT.test(text) && RIGHT_TO_LEFT.test(text.replace(ISOLATE, ''));
  return needsMarks ? START + text.replace(/[\u2066-\u2069]/gu, '') + END : text;
}

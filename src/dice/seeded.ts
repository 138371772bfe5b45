import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Dice } from './dice.js';

export type Seed = string | number;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** One word of a generator's state. Unhashed, the seeds 1, 2, 3 would open with the dice 7, 6, 5. */
function word(text: string, lane: number): number {
  let hash = scramble(lane);
  for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at));
  return hash;
}

/** Dice that depend on the seed alone. The number 7 and the text "7" are one seed. */
export function seededDice(seed: Seed): Dice {
  const text = String(seed);
  const generator = xoroshiro128plusFromState([
    word(text, 1),
    word(text, 2),
    word(text, 3),
    word(text, 4) | 1,
  ]);
  return {
    roll({ sides, count }) {
      const faces: number[] = [];
      while (faces.length < count) faces.push(uniformInt(generator, 1, sides));
      return faces;
    },
  };
}

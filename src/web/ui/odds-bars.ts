import { ratio, type Distribution } from '../../dice/distribution.js';

/** A run of totals of damage. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
  /** Of `from` or more. */
  readonly atLeast: number;
}

const MOST_BARS = 48;
/** The totals beyond this share of all throws make one last bar, so that a long tail does not squeeze the rest. */
const TAIL = 1000n;

/** Every total is in exactly one bar. All bars are equally wide but the last, which holds the tail. */
export function barsOf({ weights, total }: Distribution): Bar[] {
  const tails = [...weights, 0n];
  for (let value = weights.length - 1; value >= 0; value--)
    tails[value] = (tails[value] ?? 0n) + (tails[value + 1] ?? 0n);
  const tail = (value: number): bigint => tails[value] ?? 0n;
  const last = tails.findIndex((weight) => weight * TAIL < total);
  const width = Math.ceil((last + 1) / MOST_BARS);
  const bars: Bar[] = [];
  for (let from = 0; from <= last && from < weights.length; from += width) {
    const to = from + width > last ? weights.length - 1 : Math.min(from + width, weights.length) - 1;
    bars.push({
      from,
      to,
      chance: ratio(tail(from) - tail(to + 1), total),
      atLeast: ratio(tail(from), total),
    });
  }
  return bars;
}

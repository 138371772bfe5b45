/** More would not fit on a card. */
const MOST_BOXES = 400;
const WORTHS = [1, 2, 5];

export interface TrackBox {
  /** The points that she has while this is the first box not ticked. */
  readonly points: number;
  /** Ticking the `break` box takes her below her break value. */
  readonly zone: 'sound' | 'break' | 'broken';
}

/** A box for each ship point, from the most down; for a huge ship, one for every few. */
export function trackOf(points: number, breakValue: number): { worth: number; boxes: TrackBox[] } {
  let worth = 1;
  for (let step = 1; points / worth > MOST_BOXES; step++) {
    worth = (WORTHS[step % WORTHS.length] ?? 1) * 10 ** Math.floor(step / WORTHS.length);
  }
  const boxes = Array.from({ length: Math.ceil(points / worth) }, (_, at): TrackBox => {
    const left = points - at * worth;
    const breaks = Math.max(0, left - worth) < breakValue;
    return { points: left, zone: left < breakValue ? 'broken' : breaks ? 'break' : 'sound' };
  });
  return { worth, boxes };
}

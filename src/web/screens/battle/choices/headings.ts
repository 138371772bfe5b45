// A broadside's field is narrow, so the few turns that bring it to bear are hard to find by eye.
import { EMPTY_DRAFT, withTurn, type Limits, type Stage } from './draft.js';
import { legsAhead } from './forecast.js';
import { offersAt } from './shot-offers.js';

/** Degrees of turn, positive to starboard; both ends belong to it. */
export interface TurnRange {
  readonly from: number;
  readonly to: number;
}

/** So many turns are tried at most, for a ship at the edge may turn right round. */
const TRIES = 90;

function bestShot(turned: Stage): number {
  const next = legsAhead(turned)[0]?.end;
  const offers = (next ? [turned, next] : [turned]).flatMap((stage) => offersAt(stage, 'here', EMPTY_DRAFT));
  return Math.max(0, ...offers.filter(({ order }) => order.from !== undefined).map(({ mean }) => mean));
}

/** The turns that give her guns at least half of the best shot to be had, here or at the next leg's end. */
export function turnsThatBear(stage: Stage, { port, starboard }: Limits): TurnRange[] {
  if (port + starboard === 0) return [];
  const step = Math.ceil((port + starboard) / TRIES);
  const tried = Array.from({ length: Math.floor((port + starboard) / step) + 1 }, (_, index) => {
    const degrees = index * step - port;
    return { degrees, mean: bestShot(withTurn(stage, degrees)) };
  });
  const enough = Math.max(...tried.map(({ mean }) => mean)) / 2;
  const spans: { from: number; to: number }[] = [];
  for (const { degrees, mean } of tried) {
    if (mean === 0 || mean < enough) continue;
    const open = spans.at(-1);
    if (open?.to === degrees - step) open.to = degrees;
    else spans.push({ from: degrees, to: degrees });
  }
  return spans;
}

import type { Team } from '../../battle/alliances.js';
import { shareOf, type Estimate } from '../../simulation/statistics.js';
import { hasEqualCaptains, type Figures } from '../../simulation/summary.js';

/** How far a fair share may stray from an even one: with two sides, from 40% to 60%. */
const LEEWAY = 0.2;

/** It rests on one side, or on one alliance. */
export interface FairnessVerdict extends Team {
  readonly kind: 'fair' | 'favours' | 'hinders' | 'leans' | 'unsure' | 'drawn' | 'unequal';
  /** Of the games that had a winner. */
  readonly share: Estimate;
  /** The bounds of a fair share. */
  readonly least: number;
  readonly most: number;
}

/** Goes by the ends of the intervals, never by the shares themselves. */
export function verdictOf({
  games,
  draws,
  bySide,
  byCaptain,
}: Pick<Figures, 'games' | 'draws' | 'bySide' | 'byCaptain'>): FairnessVerdict {
  const even = 1 / bySide.length;
  const [least, most] = [even * (1 - LEEWAY), even * (1 + LEEWAY)];
  const sides = bySide.map(({ side, allies, wins }) => ({
    side,
    ...(allies && { allies }),
    share: shareOf(wins, games - draws),
    least,
    most,
  }));
  const best = sides.reduce((a, b) => (b.share.value > a.share.value ? b : a));
  const worst = sides.reduce((a, b) => (b.share.value < a.share.value ? b : a));
  if (!hasEqualCaptains({ byCaptain })) return { ...best, kind: 'unequal' };
  if (games === draws) return { ...best, kind: games === 0 ? 'unsure' : 'drawn' };
  if (best.share.low > most) return { ...best, kind: 'favours' };
  if (worst.share.high < least) return { ...worst, kind: 'hinders' };
  if (best.share.high <= most && worst.share.low >= least) return { ...best, kind: 'fair' };
  return { ...best, kind: best.share.low > even ? 'leans' : 'unsure' };
}

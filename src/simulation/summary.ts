// What `bordada simulate --json` and the library promise. Counts are totals, so that slices of a study add up.
import { teamsOf, type Team } from '../battle/alliances.js';
import { ENDINGS } from '../battle/events.js';
import { changeInShare, meanOf, shareOf, type Estimate } from './statistics.js';
import type { Findings, Study } from './study.js';
import { LOSSES, type Tally } from './tally.js';

export interface Figures {
  readonly games: number;
  /** By captain, in the order given. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly orders: number;
  /** The ruleset's name; empty for one that has none. */
  readonly rules: string;
  readonly byCaptain: readonly {
    readonly captain: string;
    readonly wins: number;
    readonly share: Estimate;
  }[];
  /** Allies have one row. */
  readonly bySide: readonly (Team & { readonly wins: number; readonly share: Estimate })[];
  readonly drawShare: Estimate;
  /** `games[n]` is how many ended in turn n. */
  readonly turns: { readonly mean: number; readonly games: readonly number[] };
  readonly endings: readonly { readonly ending: (typeof ENDINGS)[number]; readonly games: number }[];
  readonly losses: readonly ((typeof LOSSES)[number] & { readonly ships: number })[];
  readonly ships: readonly {
    readonly id: string;
    readonly name: string;
    readonly side: string;
    readonly dealt: number;
    readonly taken: number;
    readonly lost: number;
  }[];
}

/** Under the other rules, less under the first. */
export interface Difference {
  readonly byCaptain: readonly Estimate[];
  readonly bySide: readonly Estimate[];
  readonly draws: Estimate;
  readonly turns: Estimate | null;
}

export interface Summary extends Figures {
  readonly scenario: string;
  readonly seed: string;
  readonly from: number;
  readonly against?: Figures;
  readonly difference?: Difference;
}

/** Otherwise the better captain wins on either side, and the sides look even however unfair the scenario is. */
export function hasEqualCaptains({ byCaptain }: Pick<Figures, 'byCaptain'>): boolean {
  return new Set(byCaptain.map(({ captain }) => captain)).size <= 1;
}

function turnsPlayed({ turns }: Tally): number {
  return turns.reduce((sum, games, turn) => sum + games * turn, 0);
}

function figuresOf({ ruleset, setup, captains }: Study, tally: Tally): Figures {
  const { games, draws, orders } = tally;
  const won = (wins = 0): { wins: number; share: Estimate } => ({ wins, share: shareOf(wins, games) });
  return {
    games,
    wins: captains.map((_, at) => tally.byCaptain[at] ?? 0),
    draws,
    orders,
    rules: ruleset.name,
    byCaptain: captains.map((captain, at) => ({ captain, ...won(tally.byCaptain[at]) })),
    bySide: teamsOf(setup).map((team, at) => ({ ...team, ...won(tally.bySide[at]) })),
    drawShare: shareOf(draws, games),
    turns: { mean: games === 0 ? 0 : turnsPlayed(tally) / games, games: [...tally.turns] },
    endings: ENDINGS.map((ending, at) => ({ ending, games: tally.endings[at] ?? 0 })).filter(
      (each) => each.games > 0,
    ),
    losses: LOSSES.map((loss, at) => ({ ...loss, ships: tally.losses[at] ?? 0 })).filter(
      ({ ships }) => ships > 0,
    ),
    ships: setup.ships.map(({ id, name, side }, at) => ({
      id,
      name,
      side,
      dealt: tally.dealt[at] ?? 0,
      taken: tally.taken[at] ?? 0,
      lost: tally.lost[at] ?? 0,
    })),
  };
}

function differenceOf({ captains, setup }: Study, { tally, against, pairs }: Findings): Difference {
  const changes = (key: 'byCaptain' | 'bySide', rows: readonly unknown[]): Estimate[] =>
    rows.map((_, at) =>
      changeInShare((against[key][at] ?? 0) - (tally[key][at] ?? 0), pairs[key][at] ?? 0, tally.games),
    );
  return {
    byCaptain: changes('byCaptain', captains),
    bySide: changes('bySide', teamsOf(setup)),
    draws: changeInShare(against.draws - tally.draws, pairs.draws, tally.games),
    turns: meanOf(turnsPlayed(against) - turnsPlayed(tally), pairs.turns, tally.games),
  };
}

export function summaryOf(study: Study, findings: Findings, from = 0): Summary {
  const summary = { scenario: study.setup.name, seed: study.seed, from, ...figuresOf(study, findings.tally) };
  if (study.against === null) return summary;
  const against = figuresOf({ ...study, ...study.against }, findings.against);
  return { ...summary, against, difference: differenceOf(study, findings) };
}

import type { Match } from './game.js';
import { addAt, addList, addTally, emptyTally, tallyGame, type Keeper, type Tally } from './tally.js';

/** A match, and perhaps the same one under other rules, to be played on the same seeds. */
export interface Study extends Match {
  readonly against: Pick<Match, 'ruleset' | 'setup' | 'privilege'> | null;
}

/** What comparing the two games of each seed adds to their tallies. */
export interface Pairs {
  /** Seeds whose game was won under one ruleset and not under the other, by captain and by side. */
  readonly byCaptain: number[];
  readonly bySide: number[];
  draws: number;
  /** The sum of the squared differences in length. */
  turns: number;
}

export interface Findings {
  readonly tally: Tally;
  readonly against: Tally;
  readonly pairs: Pairs;
}

/** The games from `from`, which counts from 0. */
export interface Slice {
  readonly from: number;
  readonly games: number;
}

export function noFindings(): Findings {
  return {
    tally: emptyTally(),
    against: emptyTally(),
    pairs: { byCaptain: [], bySide: [], draws: 0, turns: 0 },
  };
}

export function addFindings(sum: Findings, more: Findings): void {
  addTally(sum.tally, more.tally);
  addTally(sum.against, more.against);
  addList(sum.pairs.byCaptain, more.pairs.byCaptain);
  addList(sum.pairs.bySide, more.pairs.bySide);
  sum.pairs.draws += more.pairs.draws;
  sum.pairs.turns += more.pairs.turns;
}

function countChange(changes: number[], first: readonly number[], second: readonly number[]): void {
  for (const winner of first) if (!second.includes(winner)) addAt(changes, winner);
  for (const winner of second) if (!first.includes(winner)) addAt(changes, winner);
}

/** Records are made only for the keepers given: one for each ruleset. */
export function playSlice(
  study: Study,
  { from, games }: Slice,
  keep?: Keeper,
  keepAgainst?: Keeper,
): Findings {
  const findings = noFindings();
  const { pairs } = findings;
  const other = study.against && { ...study, ...study.against };
  for (let game = from; game < from + games; game++) {
    const first = tallyGame(findings.tally, study, game, keep);
    if (other === null) continue;
    const second = tallyGame(findings.against, other, game, keepAgainst);
    countChange(pairs.byCaptain, first.captains, second.captains);
    countChange(pairs.bySide, first.teams, second.teams);
    if (first.teams.length !== second.teams.length) pairs.draws++;
    pairs.turns += (second.turns - first.turns) * (second.turns - first.turns);
  }
  return findings;
}

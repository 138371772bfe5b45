// Whole numbers only: they add up to the same whatever the order, so any split of the games gives one result.
import { membersOf, teamIndex } from '../battle/alliances.js';
import { CAUSES, ENDINGS, type Cause } from '../battle/events.js';
import type { BattleRecord } from '../battle/record.js';
import { FATES, Reporter, type Fate, type ShipReport } from '../battle/report.js';
import { sidesOf } from '../battle/setup.js';
import { winningTeam } from '../battle/victory.js';
import { captainOf, playGame, recordGame, type Match, type Watcher } from './game.js';

/** Each fate with the cause of her last damage; null where that had no part in it. */
export const LOSSES: readonly { readonly how: Fate; readonly cause: Cause | null }[] = FATES.flatMap((how) =>
  [...CAUSES, null].map((cause) => ({ how, cause })),
);

/** A list may stop short: what it lacks is 0. */
export interface Tally {
  games: number;
  orders: number;
  draws: number;
  /** Wins, by the place of the captain in the match and of the team in `teamsOf`. Each ally's captain has the win. */
  readonly byCaptain: number[];
  readonly bySide: number[];
  /** Games, by their last turn and by the place of their ending in `ENDINGS`. */
  readonly turns: number[];
  readonly endings: number[];
  /** Ships, by place in `LOSSES`. */
  readonly losses: number[];
  /** By a ship's place in the set-up; see `ShipReport`. */
  readonly dealt: number[];
  readonly taken: number[];
  readonly lost: number[];
}

const COUNTS = ['games', 'orders', 'draws'] as const;
const LISTS = ['byCaptain', 'bySide', 'turns', 'endings', 'losses', 'dealt', 'taken', 'lost'] as const;

export function emptyTally(): Tally {
  return {
    games: 0,
    orders: 0,
    draws: 0,
    byCaptain: [],
    bySide: [],
    turns: [],
    endings: [],
    losses: [],
    dealt: [],
    taken: [],
    lost: [],
  };
}

export function addAt(list: number[], at: number, amount = 1): void {
  while (list.length < at) list.push(0);
  list[at] = (list[at] ?? 0) + amount;
}

export function addList(sum: number[], more: readonly number[]): void {
  more.forEach((amount, at) => addAt(sum, at, amount));
}

export function addTally(sum: Tally, more: Tally): void {
  for (const key of COUNTS) sum[key] += more[key];
  for (const key of LISTS) addList(sum[key], more[key]);
}

/** How a game came out: the places of the winning team and of its captains; none for a draw. */
export interface GameResult {
  readonly teams: readonly number[];
  readonly captains: readonly number[];
  readonly turns: number;
}

export type Keeper = (game: number, record: BattleRecord) => void;

function addReports(tally: Tally, reports: readonly ShipReport[]): void {
  reports.forEach(({ dealt, taken, lost }, at) => {
    addAt(tally.dealt, at, dealt);
    addAt(tally.taken, at, taken);
    if (lost === null) return;
    addAt(tally.lost, at);
    addAt(
      tally.losses,
      LOSSES.findIndex(({ how, cause }) => how === lost.how && cause === lost.cause),
    );
  });
}

/** Plays a game into a tally. A record is made only if there is a keeper for it. */
export function tallyGame(tally: Tally, match: Match, game: number, keep?: Keeper): GameResult {
  const reporter = new Reporter(match.setup);
  const watch: Watcher = (_, { events }) => {
    tally.orders++;
    for (const event of events) reporter.count(event);
  };
  const recorded = keep && recordGame(match, game, watch);
  if (recorded) keep(game, recorded.record);
  const { result, turn } = recorded?.battle ?? playGame(match, game, watch);
  tally.games++;
  addReports(tally, reporter.reports);
  addAt(tally.turns, turn);
  addAt(tally.endings, ENDINGS.indexOf(result.ending));
  const winners = winningTeam(result);
  if (winners === null) {
    tally.draws++;
    return { teams: [], captains: [], turns: turn };
  }
  const sides = sidesOf(match.setup.ships);
  const team = teamIndex(result.scores, winners.side);
  const captains = membersOf(winners).map((side) => captainOf(match, game, sides.indexOf(side)));
  addAt(tally.bySide, team);
  for (const captain of captains) addAt(tally.byCaptain, captain);
  return { teams: [team], captains, turns: turn };
}

// Whole numbers only: they add up to the same whatever the order, so any split of the games gives one result.
import { CAUSES, ENDINGS, type BattleEvent, type Cause } from '../battle/events.js';
import type { BattleRecord } from '../battle/record.js';
import { sidesOf } from '../battle/setup.js';
import { captainOf, playGame, recordGame, type Match, type Watcher } from './game.js';

export const FATES = ['sunk', 'struck', 'blewUp', 'withdrew'] as const;
export type Fate = (typeof FATES)[number];

/** Each fate with the cause of her last damage; null where that had no part in it. */
export const LOSSES: readonly { readonly how: Fate; readonly cause: Cause | null }[] = FATES.flatMap((how) =>
  [...CAUSES, null].map((cause) => ({ how, cause })),
);

/** A list may stop short: what it lacks is 0. */
export interface Tally {
  games: number;
  orders: number;
  draws: number;
  /** Wins, by the place of the captain in the match and of the side in `sidesOf`. */
  readonly byCaptain: number[];
  readonly bySide: number[];
  /** Games, by their last turn and by the place of their ending in `ENDINGS`. */
  readonly turns: number[];
  readonly endings: number[];
  /** Ships, by place in `LOSSES`. */
  readonly losses: number[];
  /** By a ship's place in the set-up. Damage is uncapped by what its victim had left; `dealt` is to enemies. */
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

/** How a game came out: the places of the winning side and captain, null for a draw. */
export interface GameResult {
  readonly side: number | null;
  readonly captain: number | null;
  readonly turns: number;
}

export type Keeper = (game: number, record: BattleRecord) => void;

function watcherFor({ setup }: Match, tally: Tally): Watcher {
  const ships = new Map(
    setup.ships.map(({ id, side }, at) => [id, { at, side, cause: null as Cause | null }]),
  );
  function count(event: BattleEvent): void {
    const { type } = event;
    if (
      type !== 'damaged' &&
      type !== 'sunk' &&
      type !== 'struck' &&
      type !== 'blewUp' &&
      type !== 'withdrew'
    )
      return;
    const ship = ships.get(event.ship);
    if (ship === undefined) return;
    if (type === 'damaged') {
      const by = event.by === null ? undefined : ships.get(event.by);
      if (by !== undefined && by.side !== ship.side) addAt(tally.dealt, by.at, event.points);
      addAt(tally.taken, ship.at, event.points);
      ship.cause = event.cause;
    } else {
      const cause = type === 'sunk' || type === 'struck' ? ship.cause : null;
      addAt(
        tally.losses,
        LOSSES.findIndex((loss) => loss.how === type && loss.cause === cause),
      );
      addAt(tally.lost, ship.at);
    }
  }
  return (_, { events }) => {
    tally.orders++;
    for (const event of events) count(event);
  };
}

/** Plays a game into a tally. A record is made only if there is a keeper for it. */
export function tallyGame(tally: Tally, match: Match, game: number, keep?: Keeper): GameResult {
  const watch = watcherFor(match, tally);
  const recorded = keep && recordGame(match, game, watch);
  if (recorded) keep(game, recorded.record);
  const { result, turn } = recorded?.battle ?? playGame(match, game, watch);
  tally.games++;
  addAt(tally.turns, turn);
  addAt(tally.endings, ENDINGS.indexOf(result.ending));
  if (result.winner === null) {
    tally.draws++;
    return { side: null, captain: null, turns: turn };
  }
  const side = sidesOf(match.setup.ships).indexOf(result.winner);
  const captain = captainOf(match, game, side);
  addAt(tally.bySide, side);
  addAt(tally.byCaptain, captain);
  return { side, captain, turns: turn };
}

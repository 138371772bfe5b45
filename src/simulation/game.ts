import { decide, type Taken } from '../battle/decide.js';
import type { Result } from '../battle/events.js';
import type { Order } from '../battle/orders.js';
import { diceAfter, type BattleRecord, type Entry } from '../battle/record.js';
import { sidesOf, type Setup } from '../battle/setup.js';
import { awaitedSide, setUp, type Battle } from '../battle/state.js';
import type { Captain } from '../captain/captain.js';
import { captainNamed, type CaptainName } from '../captain/captains.js';
import type { Rules, Ruleset } from '../rules/ruleset.js';

/** A battle on the chart, to be fought over and over. It is plain data, so it can be sent to a worker. */
export interface Match {
  readonly ruleset: Ruleset;
  readonly setup: Setup;
  /** One for each side. In game 0 they take the sides in the order of `sidesOf`, and then move on one a game. */
  readonly captains: readonly CaptainName[];
  readonly seed: string;
  /** The captains of all other sides are shown other rules, and so never use what only the match's rules offer. */
  readonly privilege?: { readonly side: string; readonly othersSee: Rules };
}

export type Ended = Battle & { readonly result: Result };
export type Watcher = (order: Order, taken: Taken) => void;

/** One captain stands for all; null if there are neither one nor as many as sides. */
export function captainsFor({ ships }: Setup, given: readonly CaptainName[]): readonly CaptainName[] | null {
  const sides = sidesOf(ships);
  if (given.length === 1) return sides.flatMap(() => given);
  return given.length === sides.length ? given : null;
}

/** The place in `captains` of whoever commands a side in a game. */
export function captainOf({ captains }: Pick<Match, 'captains'>, game: number, side: number): number {
  return (side + captains.length - (game % captains.length)) % captains.length;
}

function seedOf({ seed }: Match, game: number): string {
  return `${seed}/${game}`;
}

function captainsBySide(match: Match, game: number): Map<string | null, Captain> {
  const sides = sidesOf(match.setup.ships);
  return new Map(
    sides.map((side, at) => {
      const name = match.captains.length === sides.length && match.captains[captainOf(match, game, at)];
      if (!name) throw new RangeError(`${sides.length} sides need as many captains`);
      return [side, captainNamed(name, `${seedOf(match, game)}/side ${at}`)];
    }),
  );
}

function hasEnded(battle: Battle): battle is Ended {
  return battle.result !== null;
}

/** Plays a game to its end. It depends on the match and its own number alone, and keeps nothing. */
export function playGame(match: Match, game: number, watch: Watcher): Ended {
  const captains = captainsBySide(match, game);
  const seed = seedOf(match, game);
  const { privilege } = match;
  let rolls = 0;
  let dice = diceAfter(seed, rolls);
  let battle = setUp(match.ruleset.rules, match.setup);
  while (!hasEnded(battle)) {
    const side = awaitedSide(battle);
    const shown = privilege && side !== privilege.side ? { ...battle, rules: privilege.othersSee } : battle;
    const order = captains.get(side)?.order(shown) ?? { type: 'begin' };
    const taken = decide(battle, order, dice);
    if (taken.status !== 'taken') {
      const why = taken.status === 'refused' ? taken.refusal.reason : taken.status;
      throw new Error(`game ${game} of seed ${match.seed} is stuck (${why}) at ${JSON.stringify(order)}`);
    }
    if (taken.faces.length > 0) dice = diceAfter(seed, ++rolls);
    watch(order, taken);
    battle = taken.battle;
  }
  return battle;
}

/** The record that the page would have made of the same orders. */
export function recordGame(
  match: Match,
  game: number,
  watch?: Watcher,
): { record: BattleRecord; battle: Ended } {
  const entries: Entry[] = [];
  const battle = playGame(match, game, (order, taken) => {
    entries.push({ order, faces: taken.faces, events: taken.events });
    watch?.(order, taken);
  });
  const { ruleset, setup } = match;
  return {
    record: { ruleset, setup, seed: seedOf(match, game), entries, undone: [], takenBack: [] },
    battle,
  };
}

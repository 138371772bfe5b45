// The shared games that this browser has joined. It imports little, so that any list of games can show them.
import { MODES, type Mode } from '../../battle/setup.js';
import type { Tokens } from '../../protocol/messages.js';
import type { Seat } from '../../protocol/seats.js';
import { createCollection } from '../storage/collection.js';
import { createStore } from '../store.js';

export interface Joined {
  readonly game: string;
  readonly mode: Mode;
  readonly name: string;
  /** The seat last taken, and her side if she has one. */
  readonly seat: Seat;
  readonly side: string | null;
  /** Those that this browser knows: all of them, if it shared the game. */
  readonly tokens: Tokens;
  readonly visited: number;
  /** Whose dice this player uses at the Table. */
  readonly dice?: 'app' | 'real';
  /** Its link opened nothing when last tried. It is kept, since the server may be on the wrong database. */
  readonly shut?: boolean;
  /** Whether it had ended when this browser last saw it. */
  readonly over?: boolean;
  /** The id of the game in this browser that it was made from. */
  readonly local?: string;
}

function readJoined(data: unknown): Joined {
  const { game, mode, name, seat, side, tokens, visited } = data as Joined;
  const texts = [game, name, seat, side ?? '', tokens[seat]].every((each) => typeof each === 'string');
  if (!texts || !MODES.includes(mode) || typeof visited !== 'number') throw new TypeError('not a seat');
  return data as Joined;
}

const seats = createCollection('seat', { read: readJoined });
const listed = (): Joined[] =>
  seats.all
    .get()
    .map(({ seat }) => seat)
    .sort((a, b) => b.visited - a.visited);

/** The latest visited first. Where storage is blocked, they last as long as the tab. */
export const joinedGames = createStore<readonly Joined[]>(listed());
seats.all.watch(() => joinedGames.set(listed()));

/** Whether the links are on show. It outlasts the move from a local game to its shared one. */
export const showingLinks = createStore(false);

/** False if it could not be stored. */
function keep(joined: Joined): boolean {
  return seats.save(joined, joined.game).kept;
}

export function joinedGame(game: string): Joined | undefined {
  return seats.find(game)?.seat;
}

/** Adds to what is known of the game. */
export function remember(news: Omit<Joined, 'visited'>): boolean {
  const known = joinedGame(news.game);
  const tokens = { ...known?.tokens, ...news.tokens };
  return keep({ ...known, ...news, tokens, visited: Date.now() });
}

/** Changes what is known of a game, if it is known at all. */
export function amendJoined(game: string, news: Pick<Joined, 'dice' | 'over' | 'shut'>): void {
  const known = joinedGame(game);
  if (known !== undefined) remember({ ...known, ...news });
}

/** Whether a game of this browser's has moved to a server. */
export function wasShared(id: string): boolean {
  return joinedGames.get().some(({ local }) => local === id);
}

export function forget(game: string): void {
  seats.remove(game);
}

/** Once the server has said that it is void. The game stays listed if another seat's token is known. */
export function forgetToken(game: string, token: string): void {
  const known = joinedGame(game);
  if (known === undefined) return;
  const left = Object.entries(known.tokens).filter(([, each]) => each !== token) as [Seat, string][];
  const tokens: Tokens = Object.fromEntries(left);
  const spare = (['umpire', 'watcher'] as const).find((seat) => seat in tokens);
  if (known.seat in tokens) keep({ ...known, tokens });
  else if (spare) keep({ ...known, tokens, seat: spare, side: null });
  else forget(game);
}

export function sharedPath(game: string, token = ''): string {
  return `shared/${game}/${token}`;
}

export function pathOf({ game, tokens, seat }: Joined): string {
  return sharedPath(game, tokens[seat]);
}

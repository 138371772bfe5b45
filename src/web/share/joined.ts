// The shared games that this browser has joined. It imports little, so that any list of games can show them.
import { MODES, type Mode } from '../../battle/setup.js';
import type { Tokens } from '../../protocol/messages.js';
import type { Seat } from '../../protocol/seats.js';
import { readStored, writeStored } from '../storage.js';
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

const KEY = 'bordada.shared.v1';

function isJoined(value: unknown): value is Joined {
  const { game, mode, name, seat, side, tokens, visited } = { ...(value as Partial<Joined>) };
  return (
    [game, name, seat, side ?? '', seat && tokens?.[seat]].every((each) => typeof each === 'string') &&
    MODES.some((each) => each === mode) &&
    typeof visited === 'number'
  );
}

function stored(): Joined[] {
  try {
    return (JSON.parse(readStored(KEY) ?? '[]') as unknown[]).filter(isJoined);
  } catch {
    return [];
  }
}

/** The latest visited first. Where storage is blocked, they last as long as the tab. */
export const joinedGames = createStore<readonly Joined[]>(stored());
addEventListener('storage', ({ key }) => (key === KEY || key === null) && joinedGames.set(stored()));

/** Whether the links are on show. It outlasts the move from a local game to its shared one. */
export const showingLinks = createStore(false);

/** False if they could not be stored. */
function keep(games: readonly Joined[]): boolean {
  joinedGames.set(games);
  return writeStored(KEY, JSON.stringify(games));
}

const others = (game: string): Joined[] => joinedGames.get().filter((each) => each.game !== game);

export function joinedGame(game: string): Joined | undefined {
  return joinedGames.get().find((each) => each.game === game);
}

/** Adds to what is known of the game. */
export function remember(news: Omit<Joined, 'visited'>): boolean {
  const known = joinedGame(news.game);
  const tokens = { ...known?.tokens, ...news.tokens };
  return keep([{ ...known, ...news, tokens, visited: Date.now() }, ...others(news.game)]);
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
  keep(others(game));
}

/** Once the server has said that it is void. The game stays listed if another seat's token is known. */
export function forgetToken(game: string, token: string): void {
  const known = joinedGame(game);
  if (known === undefined) return;
  const left = Object.entries(known.tokens).filter(([, each]) => each !== token) as [Seat, string][];
  const tokens: Tokens = Object.fromEntries(left);
  const spare = (['umpire', 'watcher'] as const).find((seat) => seat in tokens);
  if (known.seat in tokens) keep([{ ...known, tokens }, ...others(game)]);
  else if (spare) keep([{ ...known, tokens, seat: spare, side: null }, ...others(game)]);
  else forget(game);
}

export function sharedPath(game: string, token = ''): string {
  return `shared/${game}/${token}`;
}

export function pathOf({ game, tokens, seat }: Joined): string {
  return sharedPath(game, tokens[seat]);
}

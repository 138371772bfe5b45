import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import type { Refusal } from '../../battle/refusal.js';
import { sidesOf } from '../../battle/setup.js';
import { awaitedSide } from '../../battle/state.js';
import type { Command } from '../../protocol/seats.js';
import type { Store } from '../store.js';

export type { Command };

export interface SessionState {
  readonly game: Game;
  readonly commands: readonly Command[];
  /** The sides that the person at this screen gives orders for. */
  readonly sides: readonly string[];
  /** Whether this person may correct values and stop the battle. */
  readonly umpire: boolean;
  readonly dice: 'app' | 'real' | 'server';
  /** Why the last change could not be saved; null when it was. */
  readonly unsaved: 'full' | 'blocked' | null;
}

/** `stale`: the game had moved on elsewhere, and the screen has now caught up. `failed`: the session has said why. */
export type Delivery = 'taken' | 'stale' | 'failed' | Refusal;

/** A game being played, wherever it is kept. The screens play through this and nothing else. */
export interface Session {
  readonly id: string;
  /** Whether it lives on a server, which then runs the computer's captains too. */
  readonly shared: boolean;
  readonly state: Store<SessionState>;
  /** `faces` are all that the order needs; null leaves the rolling to the session. */
  give(order: Order, faces: readonly number[] | null): Promise<Delivery>;
  undo(count: number): Promise<void>;
  /** Restores up to `count` orders at once, so that the computer cannot give a new one among them. */
  redo(count: number): Promise<void>;
  /** A shared game's limits on undo and redo. Other games have none. */
  readonly needsConsent?: (count: number) => boolean;
  readonly mayRedo?: () => boolean;
  setDice(dice: 'app' | 'real'): Promise<void>;
  setCommands(commands: readonly Command[]): Promise<void>;
  close(): void;
}

/** Whether the decision that is awaited is this person's to take. */
export function isMine({ game, sides }: SessionState): boolean {
  const side = awaitedSide(game.battle);
  return game.battle.result === null && (side === null ? sides.length > 0 : sides.includes(side));
}

/** Those that the computer does not play. */
export function sidesLeft({ record }: Game, commands: readonly Command[]): string[] {
  return sidesOf(record.setup.ships).filter((side) => !commands.some((each) => each.side === side));
}

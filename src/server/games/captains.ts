import { setTimeout } from 'node:timers/promises';
import type { CaptainName } from '../../captain/captains.js';
import type { Request } from '../../protocol/messages.js';
import * as seats from '../../protocol/seats.js';
import type { GameState } from './game-state.js';
import type { Services } from './services.js';

export const CAPTAIN_PAUSE_MS = 400;

/** The computer captain whose decision is awaited, if any. All wait while people discuss an undo. */
export function captainAwaited({ battle, shared: { commands, proposal } }: GameState): CaptainName | null {
  return proposal === null ? seats.captainAwaited(commands, battle) : null;
}

/** Every process gives the request the same id, so the captain moves once however many of them think. */
export async function captainsRequest(
  { workers, captainPause }: Services,
  game: string,
  captain: CaptainName,
  { battle, shared: { revision } }: GameState,
): Promise<Request> {
  const [order] = await Promise.all([
    workers.run('think', { captain, seed: `${game}/${revision}`, battle }),
    setTimeout(captainPause, null, { ref: false }),
  ]);
  return { type: 'order', id: String(revision), revision, order };
}

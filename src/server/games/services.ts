import type { FastifyBaseLogger } from 'fastify';
import type { SharingLimits } from '../../protocol/limits.js';
import type { GameStore } from '../store/store.js';
import type { Workers } from './workers.js';

export interface Services {
  readonly store: GameStore;
  readonly workers: Workers;
  readonly limits: SharingLimits;
  /** Before each order of a computer captain, in milliseconds, so that people can follow them. */
  readonly captainPause: number;
  readonly log: FastifyBaseLogger;
}

/** For a log. A database's error also quotes the row that it refused, which has no place there. */
export function causeOf(error: unknown): { code?: string; cause: string } {
  return error instanceof Error
    ? { code: (error as NodeJS.ErrnoException).code, cause: error.message }
    : { cause: String(error) };
}

import type { Kysely } from 'kysely';

export interface ChangeRow {
  readonly game: string;
  readonly revision: number;
  /** The seat and its id for the request. No two changes of a game share one. */
  readonly request: string;
  /** The change, as JSON. */
  readonly body: string;
  /** Of the new token, when the change is `seated`. */
  readonly token_hash: string | null;
  /** The time, in ISO 8601. */
  readonly stamp: string;
}

export interface Tables {
  migrations: { version: number };
  /** `record` is the record's file as the game was shared, as `packRecord` gives it. */
  games: { id: string; record: string };
  changes: ChangeRow;
}

export type Engine = 'sqlite' | 'postgres';

/** What a process hears of the others that use its database. */
export interface Listener {
  /** A game has reached a revision; Infinity when it was deleted. */
  changed(game: string, revision: number): void;
  /** Any game may have changed unheard. */
  missed(): void;
  told(message: string): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  readonly engine: Engine;
  readonly sql: Kysely<Tables>;
  /** Makes a transaction the only one that migrates. */
  lock(transaction: Kysely<Tables>): Promise<void>;
  listen(listener: Listener): Promise<void>;
  /** Passes a short text to every process that listens, if it can. */
  tell(message: string): void;
  close(): Promise<void>;
}

import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import type { Database, Tables } from './database.js';

export const DATABASE_FILE = 'bordada.sqlite';

const BUSY_MS = 5000;
const RETRY_MS = 20;
const POLL_MS = 250;

/** Keeps each statement, since libsql frees one only when the garbage collector gets to it. */
function forKysely(file: Libsql.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const adapted = {
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text: string) {
      // A transaction that took its lock only at the first write could not wait for another process.
      const statement =
        statements.get(text) ??
        (file.prepare(text === 'begin' ? 'begin immediate' : text) as SqliteStatement);
      statements.set(text, statement);
      return statement;
    },
  };
  return adapted;
}

/** The one step at which SQLite does not itself wait for another process. */
async function useWal(file: Libsql.Database): Promise<void> {
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return void file.exec('pragma journal_mode = wal');
    } catch (error) {
      if (waited > BUSY_MS || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      await setTimeout(RETRY_MS);
    }
  }
}

export async function openSqlite(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, DATABASE_FILE);
  // The system says why a file cannot be written; SQLite only says that it cannot, or opens it to read.
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  accessSync(folder, constants.W_OK);
  const file = new Libsql(path);
  file.exec(`pragma busy_timeout = ${BUSY_MS}`);
  await useWal(file);
  // With anything less than "full", a power cut could lose an order that was acknowledged.
  file.exec('pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on');
  const kysely = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(file) }) });
  const othersWrites = async (): Promise<number | undefined> =>
    (await sql<{ data_version: number }>`pragma data_version`.execute(kysely)).rows[0]?.data_version;
  let polling: NodeJS.Timeout | undefined;
  return {
    engine: 'sqlite',
    sql: kysely,
    lock: () => Promise.resolve(),
    // Starting the server twice puts two processes on one file.
    async listen(listener) {
      let seen = await othersWrites();
      const compare = (now: number | undefined): void => {
        if (now !== seen) listener.missed();
        seen = now;
      };
      polling = setInterval(() => void othersWrites().then(compare, () => null), POLL_MS);
    },
    tell: () => undefined,
    close() {
      clearInterval(polling);
      return kysely.destroy();
    },
  };
}

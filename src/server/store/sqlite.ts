import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { Database, Tables } from './database.js';
import { ThreadDriver, type Thread } from './sqlite-driver.js';

export const DATABASE_FILE = 'bordada.sqlite';

const BUSY_MS = 5000;
const RETRY_MS = 20;
const POLL_MS = 250;

const SETTINGS = [
  // With anything less than these two, a power cut could lose an order that was acknowledged.
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  // Orders wait behind a checkpoint, so many short ones are better than a few long.
  'wal_autocheckpoint = 250',
];

/** The thread holds little at a time, and V8 would otherwise let its garbage grow to tens of megabytes. */
const startThread = (path: string): Thread =>
  new Worker(new URL('./sqlite.worker.js', import.meta.url), {
    workerData: path,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });

async function configure(kysely: Kysely<Tables>): Promise<void> {
  const set = (setting: string): Promise<unknown> => sql.raw(`pragma ${setting}`).execute(kysely);
  await set(`busy_timeout = ${BUSY_MS}`);
  // The one step at which SQLite does not itself wait for another process.
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      await set('journal_mode = wal');
      break;
    } catch (error) {
      if (waited > BUSY_MS || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
      await setTimeout(RETRY_MS);
    }
  }
  for (const setting of SETTINGS) await set(setting);
}

export async function openSqlite(folder: string, start = startThread): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, DATABASE_FILE);
  // The system says why a file cannot be written; SQLite only says that it cannot, or opens it to read.
  if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  accessSync(folder, constants.W_OK);
  const kysely = new Kysely<Tables>({
    dialect: {
      createDriver: () => new ThreadDriver(start(path)),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
  try {
    await configure(kysely);
  } catch (error) {
    await kysely.destroy();
    throw error;
  }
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

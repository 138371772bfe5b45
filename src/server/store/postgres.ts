import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Database, Listener, Tables } from './database.js';
import { CHANGES_CHANNEL } from './migrations.js';

const TALK_CHANNEL = 'bordada_talk';
/** Any number, so long as every release takes the same. */
const MIGRATION_LOCK = 1805;
const RETRY_MS = 500;
const CHECK_MS = 15_000;

const DURABLE = CompiledQuery.raw(
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
);

const ignore = (): void => undefined;

/** Keeps a connection listening until it is told to stop. Whatever is announced while it is down is lost. */
async function keepListening(config: pg.ClientConfig, listener: Listener): Promise<() => Promise<void>> {
  let current: pg.Client | null = null;
  let timer: NodeJS.Timeout | undefined;

  async function connect(): Promise<void> {
    const client = (current = new pg.Client(config));
    const lost = (): void => {
      if (current !== client) return;
      current = null;
      clearTimeout(timer);
      client.end().catch(ignore);
      timer = setTimeout(() => void connect(), RETRY_MS);
    };
    client.on('error', lost).on('end', lost);
    client.on('notification', ({ channel, payload = '' }) => {
      const [game = '', revision] = payload.split(' ');
      if (channel === TALK_CHANNEL) listener.told(payload);
      else listener.changed(game, Number(revision));
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANGES_CHANNEL}; listen ${TALK_CHANNEL}`);
    } catch {
      return lost();
    }
    if (current !== client) return;
    // A connection that only listens would never notice that it had been cut.
    const checkLater = (): void => {
      if (current === client)
        timer = setTimeout(() => void client.query('select 1').then(checkLater, lost), CHECK_MS);
    };
    checkLater();
    listener.missed();
  }

  await connect();
  return async () => {
    const client = current;
    current = null;
    clearTimeout(timer);
    await client?.end().catch(ignore);
  };
}

export function openPostgres(url: string): Database {
  const config = {
    connectionString: url,
    application_name: 'bordada',
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    query_timeout: 20_000,
  };
  const pool = new pg.Pool(config);
  // The query that a lost connection was running fails by itself; unheard, these events would end the process.
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const kysely = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(DURABLE)),
    }),
  });
  let stopListening = (): Promise<void> => Promise.resolve();
  let untold: string[] = [];
  let telling = Promise.resolve();
  const tellAll = async (): Promise<void> => {
    const messages = untold;
    untold = [];
    await pool.query('select pg_notify($1, message) from unnest($2::text[]) as message', [
      TALK_CHANNEL,
      messages,
    ]);
  };
  return {
    engine: 'postgres',
    sql: kysely,
    lock: async (transaction) =>
      void (await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction)),
    async listen(listener) {
      stopListening = await keepListening(config, listener);
    },
    // One query at a time, so that messages arrive in the order in which they were told.
    tell(message) {
      if (untold.push(message) === 1) telling = telling.then(tellAll).catch(ignore);
    },
    async close() {
      await Promise.all([stopListening(), telling]);
      await kysely.destroy();
    },
  };
}

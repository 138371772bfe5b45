import { sql } from 'kysely';
import type { Database, Engine } from './database.js';

/** The channel on which PostgreSQL announces each change. */
export const CHANGES_CHANNEL = 'bordada_changes';

/** Migration N is the Nth. One that has been released is never edited: add another. */
const MIGRATIONS: readonly ((engine: Engine) => readonly string[])[] = [
  (engine) => [
    'create table games (id text not null primary key, record text not null)',
    `create table changes (
      game text not null references games (id) on delete cascade,
      revision integer not null,
      request text not null,
      body text not null,
      token_hash text,
      stamp text not null,
      primary key (game, revision),
      unique (game, request)
    )`,
    ...(engine === 'postgres'
      ? [
          `create function announce() returns trigger language plpgsql as $$ begin
            if tg_op = 'INSERT' then perform pg_notify('${CHANGES_CHANNEL}', new.game || ' ' || new.revision);
            else perform pg_notify('${CHANGES_CHANNEL}', old.id || ' Infinity');
            end if;
            return null;
          end $$`,
          'create trigger announce after insert on changes for each row execute function announce()',
          'create trigger announce after delete on games for each row execute function announce()',
        ]
      : []),
  ],
  // No table changes. The first release knows neither versions of changes nor packed records, so it must stay out.
  () => [],
];

export class LaterDatabase extends Error {
  constructor(
    readonly found: number,
    readonly known: number,
  ) {
    super(`the database is at version ${found}; this release knows ${known}`);
  }
}

/** All or nothing, under a lock. Kysely's own migrator has neither on SQLite. */
export async function migrate(database: Database): Promise<void> {
  await database.sql.transaction().execute(async (transaction) => {
    await database.lock(transaction);
    await sql`create table if not exists migrations (version integer not null primary key)`.execute(
      transaction,
    );
    const applied = await transaction.selectFrom('migrations').select('version').execute();
    const found = Math.max(0, ...applied.map(({ version }) => version));
    if (found > MIGRATIONS.length) throw new LaterDatabase(found, MIGRATIONS.length);
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < found) continue;
      for (const statement of migration(database.engine)) await sql.raw(statement).execute(transaction);
      await transaction
        .insertInto('migrations')
        .values({ version: index + 1 })
        .execute();
    }
  });
}

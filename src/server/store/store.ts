import { randomUUID } from 'node:crypto';
import type { ChangeRow, Database } from './database.js';
import { groupCommit } from './group-commit.js';
import { migrate } from './migrations.js';
import { unpackRecord } from './packed-record.js';

export type StoredChange = Pick<ChangeRow, 'revision' | 'body' | 'token_hash' | 'stamp'>;

/** All that is stored of a game. */
export interface History {
  readonly record: string;
  readonly changes: readonly StoredChange[];
}

const LARGEST_GROUP = 64;
/** Longer than an order, so that a trial does not fit where an order would not. */
const TRIAL_BODY = ' '.repeat(16_000);
const NO_SUCH_GAME = ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'];

/** Shared games in a database. Whatever it has resolved is on the disk. */
export class GameStore {
  /** False, with nothing written, if the revision or the request is already there, or the game is not. */
  readonly append: (row: ChangeRow) => Promise<boolean>;

  /** Rejects if the database could not keep an order. Checks that come together share one trial. */
  readonly check = (): Promise<null> => this.trial(null);
  private readonly trial = groupCommit<null, null>(Infinity, () => this.tryWriting().then(() => () => null));

  private constructor(readonly database: Database) {
    this.append = groupCommit(LARGEST_GROUP, async (rows) => {
      const written = new Set(await this.insert(rows));
      return (row) => written.has(row);
    });
  }

  static async open(database: Database): Promise<GameStore> {
    try {
      await migrate(database);
    } catch (error) {
      await database.close();
      throw error;
    }
    return new GameStore(database);
  }

  private async insert(rows: readonly ChangeRow[]): Promise<ChangeRow[]> {
    // In one order, so that two processes' groups cannot deadlock.
    const sorted = rows.toSorted((a, b) => (a.game === b.game ? 0 : a.game < b.game ? -1 : 1));
    try {
      const written = await this.database.sql
        .insertInto('changes')
        .values(sorted)
        .onConflict((conflict) => conflict.doNothing())
        .returning(['game', 'revision', 'request'])
        .execute();
      return written.flatMap(
        ({ game, revision, request }) =>
          sorted.find((row) => row.game === game && row.revision === revision && row.request === request) ??
          [],
      );
    } catch (error) {
      if (!NO_SUCH_GAME.includes(String((error as { code?: string }).code))) throw error;
      return rows.length === 1 ? [] : (await Promise.all(rows.map((row) => this.insert([row])))).flat();
    }
  }

  async create(id: string, record: string, changes: readonly ChangeRow[]): Promise<void> {
    await this.database.sql.transaction().execute(async (transaction) => {
      await transaction.insertInto('games').values({ id, record }).execute();
      await transaction.insertInto('changes').values(changes).execute();
    });
  }

  /** From that revision on. */
  changesFrom(game: string, revision: number): Promise<StoredChange[]> {
    return this.database.sql
      .selectFrom('changes')
      .select(['revision', 'body', 'token_hash', 'stamp'])
      .where('game', '=', game)
      .where('revision', '>=', revision)
      .orderBy('revision')
      .execute();
  }

  async history(game: string): Promise<History | null> {
    const found = await this.database.sql
      .selectFrom('games')
      .select('record')
      .where('id', '=', game)
      .executeTakeFirst();
    if (found === undefined) return null;
    const changes = await this.changesFrom(game, 1);
    return changes.length === 0 ? null : { record: await unpackRecord(found.record), changes };
  }

  /** The revision that a request became, or null if it was never taken. */
  async revisionOf(game: string, request: string): Promise<number | null> {
    const found = await this.database.sql
      .selectFrom('changes')
      .select('revision')
      .where('game', '=', game)
      .where('request', '=', request)
      .executeTakeFirst();
    return found?.revision ?? null;
  }

  async count(): Promise<number> {
    const { games } = await this.database.sql
      .selectFrom('games')
      .select(({ fn }) => fn.countAll().as('games'))
      .executeTakeFirstOrThrow();
    return Number(games);
  }

  async remove(game: string): Promise<void> {
    await this.database.sql.deleteFrom('games').where('id', '=', game).execute();
  }

  /** Stores a game with one change and deletes it, in one commit. A full disk still lets a database be read. */
  private async tryWriting(): Promise<void> {
    const id = `check-${randomUUID()}`;
    const change = { game: id, revision: 1, request: id, body: TRIAL_BODY, token_hash: null, stamp: '' };
    await this.database.sql.transaction().execute(async (transaction) => {
      await transaction.insertInto('games').values({ id, record: '' }).execute();
      await transaction.insertInto('changes').values(change).execute();
      await transaction.deleteFrom('games').where('id', '=', id).execute();
    });
  }
}

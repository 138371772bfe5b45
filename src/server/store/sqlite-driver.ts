import { once, type EventEmitter } from 'node:events';
import {
  CompiledQuery,
  markAsAbortedTransactionErrorOrThrow,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import type { Statement, Reply } from './sqlite-file.js';

/** The other end of `serveFile`. */
export interface Thread extends EventEmitter {
  postMessage(question: Statement): void;
}

/** The thread ended, as it does at once where libsql has no binary. */
export class SqliteUnavailable extends Error {}

/** Kysely's way to a file that another thread holds. It is one connection, lent to each caller in turn. */
export class ThreadDriver implements Driver, DatabaseConnection {
  /** The first has the connection. */
  private readonly queue: (() => void)[] = [];
  private failure: SqliteUnavailable | null = null;

  constructor(private readonly thread: Thread) {
    thread.on('error', (error: Error) => (this.failure = new SqliteUnavailable(error.message)));
  }

  private async ask(question: Statement): Promise<unknown[]> {
    if (this.failure) throw this.failure;
    this.thread.postMessage(question);
    const [reply] = (await once(this.thread, 'message').catch(() => Promise.reject(this.failure))) as [Reply];
    if ('rows' in reply) return reply.rows;
    const error = Object.assign(new Error(reply.message), { code: reply.code });
    if (reply.aborted) markAsAbortedTransactionErrorOrThrow(error);
    throw error;
  }

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
    return { rows: (await this.ask({ sql, parameters })) as R[] };
  }

  async *streamQuery<R>(query: CompiledQuery): AsyncIterableIterator<QueryResult<R>> {
    yield await this.executeQuery<R>(query);
  }

  init(): Promise<void> {
    return Promise.resolve();
  }

  acquireConnection(): Promise<DatabaseConnection> {
    return new Promise((resolve) => {
      if (this.queue.push(() => resolve(this)) === 1) resolve(this);
    });
  }

  releaseConnection(): Promise<void> {
    this.queue.shift();
    this.queue[0]?.();
    return Promise.resolve();
  }

  /** A transaction that took its lock only at the first write could not wait for another process. */
  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    if (!this.failure) await this.ask(null);
  }
}

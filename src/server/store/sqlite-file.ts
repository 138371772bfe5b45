// libsql waits for the disk, and for other processes, without yielding. So this runs on a thread of its own.
import type { MessagePort } from 'node:worker_threads';
import Libsql from 'libsql';

/** Null closes the file. */
export type Statement = { readonly sql: string; readonly parameters: readonly unknown[] } | null;

/** A copied error loses its code, so it travels in parts. `aborted`: it ended the transaction. */
export type Reply =
  | { readonly rows: unknown[] }
  | { readonly message: string; readonly code: string | undefined; readonly aborted: boolean };

/** Answers each question in turn. The first opens the file, so that a failure to open is a reply like any other. */
export function serveFile(port: MessagePort, path: string): void {
  let file: Libsql.Database | undefined;
  // Kept, since libsql frees a statement only when the garbage collector gets to it.
  const statements = new Map<string, Libsql.Statement>();

  function answer({ sql, parameters }: NonNullable<Statement>): Reply {
    const inTransaction = file?.inTransaction === true;
    try {
      file ??= new Libsql(path);
      const statement = statements.get(sql) ?? file.prepare(sql);
      statements.set(sql, statement);
      if (statement.reader) return { rows: statement.all(parameters) };
      statement.run(parameters);
      return { rows: [] };
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      return { message, code, aborted: inTransaction && file?.inTransaction === false };
    }
  }

  port.on('message', (question: Statement) => {
    if (question !== null) return port.postMessage(answer(question));
    file?.close();
    port.postMessage({ rows: [] } satisfies Reply);
    port.close();
  });
}

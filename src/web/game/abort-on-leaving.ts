// WebKit freezes a page that is left, for Back, in the middle of its transactions. They then block the database for
// every other page, even if their connection is closed. So they are aborted, as when a page is unloaded.
const running = new Set<IDBTransaction>();

addEventListener('pagehide', ({ persisted }) => {
  if (!persisted) return;
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already committing.
    }
  }
});

function track(transaction: IDBTransaction): IDBTransaction {
  running.add(transaction);
  for (const end of ['complete', 'abort'])
    transaction.addEventListener(end, () => running.delete(transaction));
  return transaction;
}

/** Applies to one transaction, or to all that a connection will begin. */
export function abortOnLeaving(subject: IDBDatabase | IDBTransaction): void {
  if (subject instanceof IDBTransaction) return void track(subject);
  subject.transaction = (...args) => track(IDBDatabase.prototype.transaction.apply(subject, args));
}

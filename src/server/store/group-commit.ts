interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Whatever arrives during one write goes into the next, so that many orders share one wait for the disk. */
export function groupCommit<Item, Result>(
  most: number,
  write: (items: readonly Item[]) => Promise<(item: Item) => Result>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let busy = false;

  async function flush(): Promise<void> {
    const group = waiting.splice(0, most);
    try {
      const resultOf = await write(group.map(({ item }) => item));
      for (const { item, resolve } of group) resolve(resultOf(item));
    } catch (error) {
      // Those behind would each wait for a lost database in turn.
      for (const { reject } of [...group, ...waiting.splice(0)]) reject(error);
    }
    busy = false;
    if (waiting.length > 0) schedule();
  }

  function schedule(): void {
    if (!busy) setImmediate(() => void flush());
    busy = true;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      schedule();
    });
}

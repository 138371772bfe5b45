// What players make and keep in the browser. Each thing has a key of its own, so that a tab which saves one
// cannot overwrite another.
import { freshSeed } from './rolling.js';
import { readStored, writeStored, type StorageKey } from './storage.js';
import { createStore, type Store } from './store.js';

/** The thing itself is under the name of its kind, here and in storage. */
export type Saved<K extends string, T> = Readonly<Record<K, T>> & {
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly changed: number;
  /** False while the browser's storage is full or blocked: it then lasts only as long as this tab. */
  readonly kept: boolean;
};

export interface Shelf<K extends string, T> {
  /** The latest changed first. It follows other tabs too. */
  readonly all: Store<readonly Saved<K, T>[]>;
  readonly find: (id: string) => Saved<K, T> | null;
  /** Saves a new one, or the one with this id. */
  readonly save: (thing: T, id?: string) => Saved<K, T>;
  /** Changes one as it now stands, whichever tab saved it last. */
  readonly change: (id: string, change: (thing: T) => T) => void;
  /** Returns what was deleted; to undo, save it again under its id. */
  readonly remove: (id: string) => Saved<K, T> | null;
}

export interface Packing<T> {
  /** Throws for what it cannot read, which is then left where it is. */
  readonly unpack: (data: unknown) => T;
  readonly pack: (thing: T) => unknown;
}

function keysKept(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '');
  } catch {
    return [];
  }
}

function forget(key: StorageKey): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

export function createShelf<K extends string, T>(kind: K, { pack, unpack }: Packing<T>): Shelf<K, T> {
  type Item = Saved<K, T>;
  const pattern = new RegExp(`^bordada\\.${kind}\\.(.+)\\.v1$`);
  const keyOf = (id: string): StorageKey => `bordada.${kind}.${id}.v1`;
  const itemOf = (id: string, changed: number, thing: T, kept: boolean): Item =>
    ({ id, changed, [kind]: thing, kept }) as Item;
  const keep = (id: string, changed: number, thing: T): boolean =>
    writeStored(keyOf(id), JSON.stringify({ changed, [kind]: pack(thing) }));
  const unkept = new Map<string, Item>();

  function read(id: string): Item | null {
    try {
      const stored = JSON.parse(readStored(keyOf(id)) ?? '') as Record<string, unknown>;
      return itemOf(id, Number(stored['changed']) || 0, unpack(stored[kind]), true);
    } catch {
      return null;
    }
  }
  const find = (id: string): Item | null => unkept.get(id) ?? read(id);
  const readAll = (): Item[] =>
    [...new Set([...keysKept().flatMap((key) => pattern.exec(key)?.[1] ?? []), ...unkept.keys()])]
      .flatMap((id) => find(id) ?? [])
      .sort((a, b) => b.changed - a.changed || (a.id < b.id ? -1 : 1));

  const all = createStore<readonly Item[]>(readAll());
  addEventListener('storage', ({ key }) => {
    if (key === null || pattern.test(key)) all.set(readAll());
  });

  function save(thing: T, id: string = freshSeed()): Item {
    const changed = Math.max(Date.now(), (all.get()[0]?.changed ?? 0) + 1);
    const saved = itemOf(id, changed, thing, keep(id, changed, thing));
    if (saved.kept) unkept.delete(id);
    else unkept.set(id, saved);
    all.set([saved, ...all.get().filter((each) => each.id !== id)]);
    return saved;
  }

  return {
    all,
    find,
    save,
    change(id, change) {
      const saved = find(id);
      if (saved !== null) save(change(saved[kind]), id);
    },
    remove(id) {
      const saved = find(id);
      unkept.delete(id);
      forget(keyOf(id));
      // There may be room now for what could not be kept.
      for (const each of [...unkept.values()])
        if (keep(each.id, each.changed, each[kind])) unkept.delete(each.id);
      all.set(readAll());
      return saved;
    },
  };
}

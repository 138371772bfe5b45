// Each thing has a key of its own, so that a tab which saves one cannot overwrite another.
// localStorage throws when it is blocked or full, even on being looked at; the page must carry on.
import type { StoredKind } from './kinds.js';

export interface StoredItem {
  /** When it was last changed, in milliseconds since 1970. */
  readonly changed: number;
  readonly data: unknown;
}

/** What could not be written lasts as long as this tab. */
const unwritten = new Map<string, string>();
const listeners = new Set<(key: string | null) => void>();

function tell(key: string | null): void {
  for (const listener of listeners) listener(key);
}
globalThis.addEventListener?.('storage', ({ key }) => tell(key));
// No event comes when the player clears the site's data, nor to a tab that is frozen.
globalThis.addEventListener?.('visibilitychange', () => tell(null), { capture: true });

/** Calls back with each key that any tab changes, or null when any may have changed. */
export function watchKeys(listener: (key: string | null) => void): void {
  listeners.add(listener);
}

function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** A later version of a kind has another ending, so this one never meets it. */
export function keyOf(kind: StoredKind, id: string): string {
  return `bordada.${kind}.${id}.v1`;
}

export function idIn(kind: StoredKind, key: string): string | undefined {
  return new RegExp(`^bordada\\.${kind}\\.(.+)\\.v1$`, 's').exec(key)?.[1];
}

export function idsOf(kind: StoredKind): string[] {
  const keyAt = (_: unknown, at: number): string => localStorage.key(at) ?? '';
  const written = attempt(() => Array.from({ length: localStorage.length }, keyAt), []);
  return [...new Set([...written, ...unwritten.keys()])].flatMap((key) => idIn(kind, key) ?? []);
}

export function readText(key: string): string | null {
  return unwritten.get(key) ?? attempt(() => localStorage.getItem(key), null);
}

export function isKept(key: string): boolean {
  return !unwritten.has(key);
}

export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unwritten.delete(key);
  } catch {
    unwritten.set(key, text);
  }
  tell(key);
  return isKept(key);
}

export function textOf(kind: StoredKind, { changed, data }: StoredItem): string {
  return JSON.stringify({ changed, [kind]: data });
}

/** Null if there is none, or its text is damaged. */
export function readItem(kind: StoredKind, id: string): StoredItem | null {
  return attempt(() => {
    const stored = JSON.parse(readText(keyOf(kind, id)) ?? '') as Record<string, unknown>;
    return kind in stored ? { changed: Number(stored['changed']) || 0, data: stored[kind] } : null;
  }, null);
}

/** False if storage is full or blocked. */
export function writeItem(kind: StoredKind, id: string, item: StoredItem): boolean {
  return writeText(keyOf(kind, id), textOf(kind, item));
}

export function removeItem(kind: StoredKind, id: string): void {
  const key = keyOf(kind, id);
  unwritten.delete(key);
  attempt(() => localStorage.removeItem(key), undefined);
  tell(key);
  // There may be room now for what could not be written.
  for (const [waiting, text] of [...unwritten]) writeText(waiting, text);
}

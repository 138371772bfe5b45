// What a player has typed and not yet confirmed. It is kept for this tab, apart from what is typed in others.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { address } from '../shell/router.js';

/** Raise the version when a draft changes its shape: an update reloads the page under the drafts of the one before. */
const storageKey = (key: string): string => `bordada.draft.${key}.v1`;

/** These serve alone where the browser's storage is blocked or full. */
const drafts = new Map<string, unknown>();
const watchers = new Set<(key: string) => void>();

function stored(key: string): unknown {
  try {
    const text = sessionStorage.getItem(storageKey(key));
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A key for a draft that belongs to the present address, and so to the game or the editor that it shows. */
export function keyOnScreen(...subject: unknown[]): string {
  return JSON.stringify([address.get(), ...subject]);
}

/** Undefined if there is none. */
export function readDraft(key: string): unknown {
  if (!drafts.has(key)) drafts.set(key, stored(key));
  return drafts.get(key);
}

/** The value must be one that JSON can hold. */
export function writeDraft(key: string, value: unknown): void {
  drafts.set(key, value);
  try {
    sessionStorage.removeItem(storageKey(key));
    if (value !== undefined) sessionStorage.setItem(storageKey(key), JSON.stringify(value));
  } catch {
    // It lasts until the page is reloaded.
  }
  for (const watcher of watchers) watcher(key);
}

export function discardDraft(key: string): void {
  writeDraft(key, undefined);
}

export type Draft<T> = [value: T, set: (next: T | ((earlier: T) => T)) => void, discard: () => void];

/** Like `useState`, but the value outlives a reload, Back and the component, until it is discarded. */
export function useDraft<T>(key: string, initial: T | (() => T)): Draft<T> {
  const [, redraw] = useState({});
  const blank = useMemo(() => (initial instanceof Function ? initial() : initial), [key]);
  useLayoutEffect(() => {
    const watcher = (changed: string): void => {
      if (changed === key) redraw({});
    };
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, [key]);
  const current = (): T => {
    const draft = readDraft(key);
    return draft === undefined ? blank : (draft as T);
  };
  return [
    current(),
    (next) => writeDraft(key, next instanceof Function ? next(current()) : next),
    () => discardDraft(key),
  ];
}

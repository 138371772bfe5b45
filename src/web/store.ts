import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that outlives a screen, and that several may watch. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  /** Returns the way to stop watching. */
  watch(listener: () => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
    },
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState(() => store.get());
  useLayoutEffect(() => {
    const update = (): void => show(() => store.get());
    update();
    return store.watch(update);
  }, [store]);
  return store.get();
}

import { useRef } from 'preact/hooks';
import { useStore } from '../store.js';
import type { Collection, Saved } from './collection.js';
import type { StoredKind } from './kinds.js';

/** `gone`: another tab deleted it, or the browser's data was cleared. Saving it under its id brings it back. */
export type OpenItem<K extends StoredKind, T> = Saved<K, T> & { readonly gone: boolean };

/** The thing on screen, which stays there if it goes from storage. Null if it was never there. */
export function useOpenItem<K extends StoredKind, T>(
  { all }: Collection<K, T>,
  id: string,
): OpenItem<K, T> | null {
  const saved = useStore(all).find((each) => each.id === id);
  const last = useRef(saved);
  if (saved || last.current?.id !== id) last.current = saved;
  return last.current ? { ...last.current, gone: !saved } : null;
}

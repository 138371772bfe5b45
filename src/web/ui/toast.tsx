import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { createStore, useStore, type Store } from '../store.js';

type Message = { readonly text: string } | null;

// One each, so that an announcement does not wipe a toast that is still being read.
const shown = createStore<Message>(null);
const spoken = createStore<Message>(null);
const SHOWN_FOR = 5000;

/** A passing word, shown and read out. What must be acted on belongs in a sheet or a notice. */
export function toast(text: string): void {
  shown.set({ text });
}

/** For screen readers alone: what others can see on the chart. */
export function announce(text: string): void {
  spoken.set({ text });
}

function Passing({ slot, kind }: { slot: Store<Message>; kind: 'toast' | 'unseen' }): JSX.Element | null {
  const current = useStore(slot);
  useEffect(() => {
    const timer = current && setTimeout(() => slot.set(null), SHOWN_FOR);
    return () => clearTimeout(timer ?? undefined);
  }, [current]);
  return current && <p class={kind}>{current.text}</p>;
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      <Passing slot={shown} kind="toast" />
      <Passing slot={spoken} kind="unseen" />
    </div>
  );
}

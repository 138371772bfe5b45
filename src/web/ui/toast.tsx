import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { createStore, useStore } from '../store.js';

const message = createStore<{ text: string; seen: boolean } | null>(null);
const SHOWN_FOR = 5000;

/** A passing word, shown and read out. What must be acted on belongs in a sheet or a notice. */
export function toast(text: string): void {
  message.set({ text, seen: true });
}

/** For screen readers alone: what others can see on the chart. */
export function announce(text: string): void {
  message.set({ text, seen: false });
}

export function Toasts(): JSX.Element {
  const current = useStore(message);
  useEffect(() => {
    const timer = current && setTimeout(() => message.set(null), SHOWN_FOR);
    return () => clearTimeout(timer ?? undefined);
  }, [current]);
  return (
    <div class="toasts" role="status">
      {current && <p class={current.seen ? 'toast' : 'unseen'}>{current.text}</p>}
    </div>
  );
}

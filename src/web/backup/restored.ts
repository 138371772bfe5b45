import { createStore } from '../store.js';

/** What became of one thing in a backup. `newer`: the browser's own copy is, and stays. */
export interface Restored {
  readonly kind: string;
  readonly outcome: 'restored' | 'same' | 'newer' | 'unreadable' | 'notKept';
}

/** Until the player has seen it. */
export const lastRestore = createStore<readonly Restored[] | null>(null);

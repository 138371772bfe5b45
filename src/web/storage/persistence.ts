// Whether the browser has promised not to clear what the page keeps.
import { createStore } from '../store.js';

/** `unasked`: it has made no promise, and nothing has been saved since the page was loaded. */
export const persistence = createStore<'unknown' | 'unasked' | 'granted' | 'refused'>('unknown');

/** Over plain http there is none. */
const manager = (globalThis.navigator as Partial<Navigator> | undefined)?.storage;
const answer = async (question: 'persist' | 'persisted'): Promise<boolean> =>
  (await manager?.[question]().catch(() => false)) ?? false;

const checked = answer('persisted').then((granted) => persistence.set(granted ? 'granted' : 'unasked'));
let asked = false;

/** Firefox passes the question on to the player, so it waits until there is something to lose. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  void checked.then(async () => persistence.set((await answer('persist')) ? 'granted' : 'refused'));
}

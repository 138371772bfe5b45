import { readStored, writeStored } from '../../storage.js';
import { createStore } from '../../store.js';

/** The names of the lessons, with spaces between. */
const KEY = 'bordada.lessons.v1';

const stored = (): string[] => readStored(KEY)?.split(' ') ?? [];

export const finished = createStore<ReadonlySet<string>>(new Set(stored()));

/** Another tab may have finished others in the meantime. */
export function tick(name: string): void {
  finished.set(new Set([...stored(), ...finished.get(), name]));
  writeStored(KEY, [...finished.get()].join(' '));
}

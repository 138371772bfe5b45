import { createCollection } from '../../storage/collection.js';
import { createStore } from '../../store.js';

const lessons = createCollection('lesson', { read: () => true });
const names = (): ReadonlySet<string> => new Set(lessons.all.get().map(({ id }) => id));

export const finished = createStore(names());
lessons.all.watch(() => finished.set(names()));

export function tick(name: string): void {
  lessons.save(true, name);
}

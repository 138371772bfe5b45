import { vi } from 'vitest';

/** A browser's localStorage, which holds at most `room` keys. `tell` is the event that other tabs get. */
export function stubLocalStorage(stored: Record<string, string> = {}) {
  const items = new Map(Object.entries(stored));
  const listeners: ((event: { key: string | null }) => void)[] = [];
  const storage = {
    items,
    room: Infinity,
    tell: (key: string | null) => listeners.forEach((listener) => listener({ key })),
  };
  vi.resetModules();
  vi.stubGlobal('addEventListener', (type: string, listener: (typeof listeners)[0]) => {
    if (type === 'storage') listeners.push(listener);
  });
  vi.stubGlobal('navigator', { language: 'en' });
  vi.stubGlobal('localStorage', {
    get length() {
      return items.size;
    },
    key: (at: number) => [...items.keys()][at],
    getItem: (key: string) => items.get(key) ?? null,
    removeItem: (key: string) => items.delete(key),
    setItem(key: string, text: string) {
      if (!items.has(key) && items.size >= storage.room) throw new Error('full');
      items.set(key, text);
    },
  });
  return storage;
}

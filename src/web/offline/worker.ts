// The service worker. It answers for the files of the build and for nothing else, so `api/` and `healthz` pass by.
import { PrecacheController } from 'workbox-precaching/PrecacheController.js';

/** Written in by scripts/build/web.js. A file whose name changes with its content has no revision. */
declare const BUILT_FILES: { url: string; revision: string | null }[];

// TypeScript's declarations for workers cannot be loaded beside those for pages.
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: unknown };
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
  skipWaiting(): Promise<void>;
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
};

const { scope } = self.registration;
const copy = new PrecacheController();
copy.addToCacheList(BUILT_FILES);

self.addEventListener('install', (event) => void copy.install(event));

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(self.skipWaiting());
});

self.addEventListener('activate', (event) => {
  const takeOver = async (): Promise<void> => {
    await self.clients.claim();
    // The tab that asked for the update reloads. Any other still needs the old files, which wait for the next update.
    if ((await self.clients.matchAll()).length <= 1) await copy.activate(event);
  };
  event.waitUntil(takeOver());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  const file = address === scope ? `${scope}index.html` : address;
  const key = copy.getCacheKeyForURL(file) ?? (file.startsWith(`${scope}assets/`) ? file : null);
  if (request.method !== 'GET' || key === null) return;
  event.respondWith(
    caches
      .match(key, { cacheName: copy.strategy.cacheName, ignoreVary: true })
      .catch(() => undefined)
      .then((kept) => kept ?? fetch(request)),
  );
});

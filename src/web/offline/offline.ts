// The page's side of the service worker.
import { createStore } from '../store.js';

/** `withheld`: the browser gives this page no service worker, as over plain http. */
export const offlineCopy = createStore<'withheld' | 'coming' | 'kept'>('coming');

/** Once a new version is ready: how to move this tab to it. Only the player calls it. */
export const update = createStore<(() => void) | null>(null);

function offerUpdates(workers: ServiceWorkerContainer, registration: ServiceWorkerRegistration): void {
  const apply = (): void => {
    // With none waiting, another tab has already let it take over.
    if (!registration.waiting) return location.reload();
    workers.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage('take-over');
  };
  const look = (): void => {
    if (registration.waiting && registration.active) update.set(apply);
    if (!(registration.installing ?? registration.waiting ?? registration.active))
      offlineCopy.set('withheld');
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', look);
  registration.addEventListener('updatefound', follow);
  follow();
  look();
  // An installed app may stay open for weeks, and a browser looks for a new version only on loading a page.
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') registration.update().catch(() => undefined);
  });
}

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  offerUpdates(workers, await workers.register('./sw.js'));
  await workers.ready;
  offlineCopy.set('kept');
}

/** The copying starts after the page has loaded, so as not to slow it. */
export function keepOffline(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return offlineCopy.set('withheld');
  addEventListener('load', () => void register().catch(() => offlineCopy.set('withheld')));
}

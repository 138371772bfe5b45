import type { Page } from '@playwright/test';

/** Waits until the service worker has its copy and answers for this tab. */
export async function untilKept(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Cuts the network, as soon as a visit has left its copy. */
export async function goOffline(page: Page) {
  await untilKept(page);
  await page.context().setOffline(true);
}

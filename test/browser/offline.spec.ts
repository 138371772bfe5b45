import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/root.js';
import { untilKept } from './offline.js';
import { SCREENS, visit } from './screens.js';
import { test } from './static-host.js';
import { expect } from './support.js';
import { tableOn } from './table-support.js';

const offer = (page: Page) => page.getByRole('button', { name: 'A new version is ready' });
const cached = (page: Page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });

async function takeUpdate(page: Page) {
  await offer(page).click();
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await expect(page.locator('html')).toHaveAttribute('data-release', 'next');
}

/** As when the player comes back to the app. */
const comeBack = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await untilKept(page);
});

test('after one visit to a folder of a plain host, every screen works with the host gone', async ({
  page,
  host,
  baseURL,
}) => {
  await expect(page.getByText('Ready to work offline')).toBeVisible();
  await host.stop();
  const assets = readdirSync(join(ROOT, 'dist', 'web', 'assets')).filter((name) => !/\.(gz|br)$/.test(name));
  expect(await cached(page)).toEqual(
    expect.arrayContaining(assets.map((name) => `${baseURL}assets/${name}`)),
  );
  for (const path of [...SCREENS, 'battle/solo']) await visit(page, path);
  await page.goto('./index.html?from=a-message#/rules');
  await expect(page.getByRole('heading', { name: 'The rules as played' })).toBeVisible();
});

test('the worker leaves api/ and healthz to the server', async ({ page }) => {
  for (const [index, path] of ['api/games', 'healthz', 'api/games'].entries()) {
    const response = await page.goto(path);
    expect([response!.fromServiceWorker(), await response!.text()]).toEqual([false, `answer ${index + 1}`]);
  }
});

test('persistent storage is asked for once there is a game to lose', async ({ page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.getByRole('link', { name: 'Play against the computer' }).click();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
});

test('an update waits to be taken, and a tab in a game goes on with the old version', async ({
  page,
  context,
  host,
}) => {
  const table = tableOn(page);
  await table.startGame(['Brig'], ['Brig']);
  await table.start();
  await page.evaluate(() => (window.neverReloaded = true));
  await host.release();
  await comeBack(page);
  await expect(offer(page)).toBeVisible();

  const other = await context.newPage();
  await other.goto('./');
  await expect(other.locator('html')).not.toHaveAttribute('data-release');
  await takeUpdate(other);

  await host.stop();
  await page.getByRole('link', { name: 'Rules', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'The rules as played' })).toBeVisible();
  await page.goBack();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await takeUpdate(page);
  await expect(table.card('Brig A')).toBeVisible();
  await expect(offer(page)).toHaveCount(0);
});

test('with no other tab open, an update clears the old version away', async ({ page, host }) => {
  await host.release();
  await comeBack(page);
  await takeUpdate(page);
  const scripts = (await cached(page)).filter((url) => url.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter((url) => !url.endsWith('.next.js'))).toEqual([]);
});

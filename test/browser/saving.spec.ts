import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readRecord, writeRecord } from '../../src/files/record/record.js';
import { blue, chart, FAR } from '../support/battle.js';
import { button, importText, openGame, order, ordersShown, showLog, startScenario } from './battle.js';
import { prompt, shipOn } from './chart.js';
import { expect, test } from './support.js';

const start = () => chart([blue('A', 10, 10, { sails: 'full' }), FAR]).game;

async function downloaded(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path(), 'utf8');
}

/** Gives the function that makes room again. */
function fillStorage(page: Page) {
  return page.evaluateHandle(() => {
    const put = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    return () => void Object.defineProperty(IDBObjectStore.prototype, 'put', put);
  });
}

test('several battles are kept, and one is deleted after asking', async ({ page }) => {
  await startScenario(page, 'Brig duel');
  await startScenario(page, 'Skirmish');
  await order(page);
  await page.goto('./#/battle');
  await page.reload();
  await expect(page.locator('.game-list b')).toHaveText(['Skirmish', 'Brig duel']);
  await button(page, 'Delete Brig duel').click();
  await button(page, 'Delete').click();
  await expect(page.locator('.game-list b')).toHaveText(['Skirmish']);
  await page.getByRole('link', { name: /^Carry on: Skirmish/ }).click();
  expect(await ordersShown(page)).toBe(2);
});

test('a second tab follows the first, and both can give orders', async ({ page, context }) => {
  await openGame(page, start());
  const other = await context.newPage();
  await other.goto(page.url());
  await order(page);
  await expect(prompt(other)).toHaveText('A: leg 2 of 3');
  await order(other);
  await expect(prompt(page)).toHaveText('A: leg 3 of 3');
});

test('a tab that has missed the other’s orders does not overwrite them', async ({ page, context }) => {
  await context.addInitScript(() => void (BroadcastChannel.prototype.postMessage = () => undefined));
  await openGame(page, start());
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(prompt(other)).toHaveText('A: leg 1 of 3');
  await order(page);
  await order(page);
  await order(other);
  await expect(other.getByText('Already given, so it counts once')).toBeVisible();
  await expect(prompt(other)).toHaveText('A: leg 3 of 3');
  await page.reload();
  expect(await ordersShown(page)).toBe(3);
});

test('with storage blocked, the battle plays on and can be downloaded', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await startScenario(page, 'Brig duel');
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await order(page);
  expect(readRecord(await downloaded(page, 'Download it')).record.entries).toHaveLength(2);
});

test('full storage is reported, and nothing is lost once there is room', async ({ page }) => {
  await openGame(page, start());
  const makeRoom = await fillStorage(page);
  await order(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(readRecord(await downloaded(page, 'Download it')).record.entries).toHaveLength(2);
  await makeRoom.evaluate((run) => run());
  await order(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(prompt(page)).toHaveText('A: leg 3 of 3');
});

test('a game that could not be saved is told of on Home, and saved when the page is hidden', async ({
  page,
}) => {
  await openGame(page, start());
  const makeRoom = await fillStorage(page);
  await order(page);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await page.goto('./#/');
  await expect(page.getByRole('alert')).toContainText('A game could not be saved');
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await makeRoom.evaluate((run) => run());
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(prompt(page)).toHaveText('A: leg 2 of 3');
});

test('a browser that is out of quota from the start keeps the battle once it has some', async ({
  page,
  context,
  baseURL,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL!);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startScenario(page, 'Brig duel');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await order(page);
  await page.reload();
  expect(await ordersShown(page)).toBe(2);
});

test('an exported record is imported as it was', async ({ page }) => {
  await startScenario(page, 'Frigate duel');
  await order(page);
  const address = page.url();
  await button(page, 'This game').click();
  const text = await downloaded(page, 'Export the record');
  await importText(page, text);
  expect(await ordersShown(page)).toBe(2);
  expect(page.url()).not.toBe(address);
  await button(page, 'This game').click();
  expect(await downloaded(page, 'Export the record')).toBe(text);
});

test('a file that is cut short, or from a later version, is refused in plain words', async ({ page }) => {
  const text = writeRecord(start().record);
  await importText(page, text.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await importText(page, text.replace(/"version": ?\d+/, '"version": 99'));
  await expect(page.getByRole('alert')).toContainText('format version 99, and this Bordada reads up to');
  await expect(page.locator('.game-list li')).toHaveCount(0);
});

test('an address with no game says so', async ({ page }) => {
  await page.goto('./#/battle/game/__proto__');
  await expect(page.getByText('This browser has no game at this address')).toBeVisible();
});

// Players' browsers hold databases like this one. Never change it, or its fixture, to suit the code.
test('a database of version 1 opens whole', async ({ page }) => {
  const rows = await readFile('test/fixtures/browser-database-1.json', 'utf8');
  await page.goto('./#/gunnery');
  await page.evaluate(async (text) => {
    const stores = JSON.parse(text) as Record<string, [IDBValidKey, unknown][]>;
    const request = indexedDB.open('bordada', 1);
    request.onupgradeneeded = () => {
      for (const name of ['games', 'starts', 'entries', 'undoing']) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of stores[name]!) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, rows);
  await page.goto('./#/battle');
  await page
    .locator('.game-list')
    .getByRole('link', { name: /^Off the Tagus/ })
    .click();
  await expect(prompt(page)).toHaveText('Lebre: leg 2 of 2');
  await expect(shipOn(page, 'Corvo')).toHaveAccessibleName(/33 of 36/);
  await expect(await showLog(page)).toContainText(/taken back/i);
  await button(page, 'Redo').click();
  await expect(prompt(page)).toHaveText('Lebre has moved');
  await button(page, 'This game').click();
  await expect(page.getByRole('radio', { name: 'Real ones' })).toBeChecked();
  await expect(page.getByRole('group', { name: 'Red' }).getByRole('radio', { name: /Hard/ })).toBeChecked();
});

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { verify } from '../../src/battle/verify.js';
import { readRecord } from '../../src/files/record/record.js';
import { button, importGame, linkFor, openShare, shareAsBlue, strip, test } from './sharing-support.js';
import { expect, expectAccessible, PHONE } from './support.js';
import { tableOn } from './table-support.js';

const primary = (page: Page) => page.locator('.action.primary');

async function exported(page: Page) {
  await button(page, 'This game').click();
  const download = page.waitForEvent('download');
  await button(page, 'Export the record').click();
  const text = readFileSync(await (await download).path(), 'utf8');
  await button(page, 'Close').click();
  return text;
}

/** Taps the main button, and waits until the page shows what came of it. */
async function tap(page: Page, label: RegExp) {
  await expect(primary(page)).toHaveText(label);
  await expect(primary(page)).toHaveAttribute('aria-disabled', 'false');
  const before = await page.locator('.battle').getAttribute('data-orders');
  await primary(page).click();
  await expect(page.locator('.battle')).not.toHaveAttribute('data-orders', before);
}

async function untilReply(blue: Page) {
  await tap(blue, /Begin/);
  await tap(blue, /Fire/);
}

/** Sends an order that the page would not offer, with the token of a link, and gives the server's last word. */
function insist(page: Page, link: string, order: object) {
  const [game, token] = link.split('/').slice(-2);
  return page.evaluate(
    ([game, token, order]) =>
      new Promise((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/socket`);
        socket.onopen = () => socket.send(JSON.stringify({ type: 'join', protocol: 1, game, token }));
        socket.onmessage = ({ data }) => {
          const { type, revision, denial, why, status } = JSON.parse(data);
          if (type === 'welcome') socket.send(JSON.stringify({ type: 'order', id: 'mine', revision, order }));
          if (type !== 'answer' && type !== 'dismissed') return;
          socket.close();
          resolve(denial ?? why ?? status);
        };
      }),
    [game, token, order],
  );
}

test('two play and a third watches; one goes offline in the middle of a reply, and catches up', async ({
  page: blue,
  device,
}) => {
  await importGame(blue);
  const links = await shareAsBlue(blue);
  const red = await device(links.Red, PHONE);
  const watcher = await device(links.Watcher);
  await expect(strip(blue)).toContainText(/Red online.*1 watching/);

  await untilReply(blue);
  await expect(red).toHaveTitle(/^● Your reply/);
  await expect(blue).not.toHaveTitle(/●/);
  for (const other of [blue, watcher]) await expect(strip(other)).toContainText('Waiting for Red to reply');
  await expect(primary(watcher)).toHaveCount(0);
  await expect(primary(red)).toHaveText(/Fire/);
  await expectAccessible(red);

  const holdFire = { type: 'end', ship: 'medusa' };
  expect(await insist(watcher, links.Watcher, holdFire)).toBe('not-yours');
  expect(await insist(blue, blue.url(), holdFire)).toBe('not-yours');
  const madeUp = links.Red.replace(/[^/]+$/, 'A'.repeat(24));
  expect(await insist(watcher, madeUp, holdFire)).toBe('no-seat');
  await expect((await device(madeUp)).getByRole('alert')).toContainText('This link opens no game');

  await red.context().setOffline(true);
  await expect(strip(red)).toContainText('Reconnecting');
  await expect(strip(blue)).toContainText('Red away');
  await primary(red).click();
  await expect(red.getByText('Waiting to be sent')).toBeVisible();
  expect(
    await insist(blue, links.Umpire, { type: 'correct', ship: 'minerva', changes: { points: 777 } }),
  ).toBe('taken');
  await red.context().setOffline(false);
  await button(red, 'Give the order').click();
  await expect(red).toHaveTitle(/^● Your move/);
  for (const other of [blue, watcher])
    await expect(strip(other).getByRole('status')).toHaveText('Waiting for Red');

  const text = await exported(red);
  expect([await exported(blue), await exported(watcher)]).toEqual([text, text]);
  const { record } = readRecord(text);
  expect(record.entries.map(({ order }) => order.type)).toEqual(['begin', 'fire', 'correct', 'fire']);
  expect(verify(record)).toBeNull();
  for (const link of Object.values(links)) expect(text).not.toContain(link.split('/').at(-1));
});

test('undoing a roll waits for the other side', async ({ page: blue, device }) => {
  await importGame(blue);
  const red = await device((await shareAsBlue(blue)).Red);
  await untilReply(blue);
  const ask = async () => {
    await button(blue, 'Undo').click();
    await expect(blue.getByRole('dialog')).toContainText('must agree');
    await button(blue, 'Take it back').click();
    await expect(red.getByRole('alert')).toHaveText('Blue asks to undo this order.');
  };
  await ask();
  await expect(red).toHaveTitle(/^● Your consent/);
  await expectAccessible(red);
  await button(red, 'Refuse').click();
  await expect(blue.getByText('was refused')).toBeVisible();
  await ask();
  await button(red, 'Agree').click();
  for (const page of [blue, red]) await expect(page.locator('.battle')).toHaveAttribute('data-orders', '1');
  await expect(button(blue, 'Redo')).toBeDisabled();
});

test('a Table game takes typed dice, and its links are remembered and can be replaced', async ({
  page,
  device,
}) => {
  await importGame(page, 'table');
  const copy = page.url();
  const links = await shareAsBlue(page);
  const red = await device(links.Red, PHONE);
  const table = tableOn(page);
  await table.tap(/Begin/);
  await table.tap(/New turn|Next turn/);
  await table.roll('Wind', 3, 4);
  await expect(red.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  expect(readRecord(await exported(red)).record.entries.at(-1).faces).toEqual([3, 4]);

  await page.goto(copy);
  await page.reload();
  await expect(page.getByText('This game has been shared')).toBeVisible();
  await page.goto('#/table');
  await page.getByRole('link', { name: /At anchor.*Shared · Blue/ }).click();
  await button(page, 'Links to this game').click();
  expect(await linkFor(page, 'Red')).toBe(links.Red);
  await expectAccessible(page);
  await button(page, 'Replace the link').click();
  await button(page, 'Replace').click();
  await expect(red.getByRole('alert')).toContainText('This link opens no game');
  await expect.poll(() => linkFor(page, 'Red')).not.toBe(links.Red);
  await red.goto(await linkFor(page, 'Red'));
  await expect(strip(red)).toContainText('Red (you)');

  await button(page, 'Delete the game').click();
  await button(page, 'Delete').click();
  await expect(red.getByRole('alert')).toContainText('deleted');
  await expect(button(red, 'Export the record')).toBeVisible();
});

test('a side handed to the computer is played by the server', async ({ page: blue, device }) => {
  await importGame(blue);
  const red = await device((await shareAsBlue(blue)).Red);
  await button(red, 'Links to this game').click();
  await red.getByRole('radio', { name: 'Computer' }).first().click();
  await expect(strip(blue)).toContainText('Red computer');
  await red.close();
  await untilReply(blue);
  await expect
    .poll(async () => readRecord(await exported(blue)).record.entries.at(2)?.order.ship)
    .toBe('medusa');

  const game = blue.url();
  await blue.goto('#/battle');
  await blue.getByRole('link', { name: /^Carry on: At anchor Shared · Blue/ }).click();
  await expect(blue).toHaveURL(game);
});

test("behind a proxy's folder, an order whose answer was lost counts once", async ({
  device,
  gateway,
  baseURL,
}) => {
  const blue = await device(gateway.url);
  await importGame(blue, 'chart', gateway.url);
  const links = await shareAsBlue(blue);
  expect(links.Red).toContain('/mar/#/shared/');
  const red = await device(links.Red.replace(gateway.url, baseURL));
  await tap(blue, /Begin/);
  gateway.deaf = true;
  await primary(blue).click();
  await expect(red.locator('.battle')).toHaveAttribute('data-orders', '2');
  gateway.deaf = false;
  gateway.cut();
  await expect(strip(blue)).toContainText('Waiting for Red to reply');
  await tap(red, /Fire/);
  await expect(blue.locator('.battle')).toHaveAttribute('data-orders', '3');
  expect(readRecord(await exported(blue)).record.entries.map(({ order }) => order.type)).toEqual([
    'begin',
    'fire',
    'fire',
  ]);
});

test('on a server with no database, sharing says that it is off', async ({ page }) => {
  await page.route('**/api/**', (route) => route.fulfill({ status: 503, json: { error: 'sharing-off' } }));
  await importGame(page);
  await openShare(page);
  await expect(page.getByRole('dialog')).toContainText('Sharing is off');
});

test('on a plain web host, sharing says that it needs a server, and the game plays on', async ({
  device,
  gateway,
}) => {
  gateway.api = false;
  const page = await device(gateway.url);
  await importGame(page, 'chart', gateway.url);
  await openShare(page);
  await expect(page.getByRole('dialog')).toContainText('Sharing needs a Bordada server');
  await button(page, 'Close').click();
  await tap(page, /Begin/);
  await page.goto(`${gateway.url}#/shared/game/token`);
  await expect(page.getByText('Sharing needs a Bordada server')).toBeVisible();
});

test('Share says when it fails, and when it is closed before the server has answered', async ({ page }) => {
  await importGame(page, 'table');
  const sheet = page.getByRole('dialog');
  await page.route('**/api/server', (route) => route.abort(), { times: 1 });
  await openShare(page);
  await button(page, 'Try again').click();
  await page.route(/api\/games/, () => undefined);
  await sheet.getByRole('button', { name: 'Share' }).click();
  await expect(sheet).toContainText('Sharing…');
  await button(page, 'Close').click();
  await expect(page.getByText('The game was not shared.')).toBeVisible();
});

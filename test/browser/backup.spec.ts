import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { jsonSchemas } from '../../src/files/schemas.js';
import { order, ordersShown, startScenario } from './battle.js';
import { prompt } from './chart.js';
import { button, importGame, shareAsBlue, strip } from './sharing-support.js';
import { expect, expectAccessible, PHONE, test, wide } from './support.js';

test.use(PHONE);

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1';

const pick = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'Ours.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function saveEverything(page) {
  await page.goto('./#/backup');
  const download = page.waitForEvent('download');
  await button(page, 'Save everything').click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('save everything, wipe, restore: all is back, once', async ({ page, context, baseURL }) => {
  await page.goto('./#/fleets');
  await pick(page, 'ships: [{ name: Lebre, class: brig }]');
  await expect(page.getByLabel('Name of the fleet')).toHaveValue('Ours');
  await page.goto('./#/scenarios');
  await button(page, 'Edit a copy').first().click();
  await page.goto('./#/rules/sets');
  await pick(page, 'toHit.longRange: -2');
  await button(page, 'Put in force').click();
  await importGame(page);
  const links = await shareAsBlue(page);
  await startScenario(page, 'Brig duel');
  await order(page);
  const game = page.url();
  expect(await ordersShown(page)).toBe(2);
  const text = await saveEverything(page);

  await test.step('the file follows its schema, and is said to hold seat links', async () => {
    const ajv = new Ajv2020({ allowUnionTypes: true });
    for (const [name, schema] of Object.entries(jsonSchemas())) ajv.addSchema(schema, `${name}.schema.json`);
    expect(ajv.validate('backup.schema.json', JSON.parse(text)), ajv.errorsText()).toBe(true);
    await expect(page.getByText('The file holds your seat links.')).toBeVisible();
    await expect(page.getByText(/^Last backup: /)).toBeVisible();
  });
  await test.step('after a wipe, it is restored from any screen', async () => {
    await page.goto('about:blank');
    const wipe = { origin: new URL(baseURL!).origin, storageTypes: 'all' };
    await (await context.newCDPSession(page)).send('Storage.clearDataForOrigin', wipe);
    await page.goto('./#/fleets');
    await expect(page.getByText('You have no fleets yet')).toBeVisible();
    await pick(page, text);
    await expect(page.getByRole('region', { name: 'Restored' }).getByRole('listitem')).toHaveText([
      '1 fleet',
      '1 ruleset',
      '1 scenario',
      '2 games',
      '1 shared game',
    ]);
    await expectAccessible(page);
    expect({ ...JSON.parse(await saveEverything(page)), saved: 0 }).toEqual({
      ...JSON.parse(text),
      saved: 0,
    });
  });
  await test.step('a second restore doubles nothing, and leaves a game that has moved on', async () => {
    await page.goto(game);
    await order(page);
    expect(await ordersShown(page)).toBe(3);
    await page.goto('./#/backup');
    await pick(page, text);
    await expect(page.getByRole('region', { name: 'Nothing was restored' }).getByRole('listitem')).toHaveText(
      ['5 items were here already', '1 item is newer here, and stays'],
    );
  });
  await test.step('the seat works', async () => {
    await page.goto('./#/');
    await page.getByRole('link', { name: /^Go on: At anchor/ }).click();
    await expect(strip(page)).toContainText('Blue (you)');
  });
  await test.step('a pasted link takes another seat', async () => {
    await page.goto('./#/');
    await button(page, 'Open a link or file').click();
    await page.getByLabel('Or paste a link').fill('see you on Friday');
    await button(page, 'Open the link').click();
    await expect(page.getByRole('alert')).toContainText('not a Bordada link');
    await page.getByLabel('Or paste a link').fill(`Your seat: ${links.Red}.`);
    await page.keyboard.press('Enter');
    await expect(strip(page)).toContainText('Red (you)');
  });
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: IPHONE });

  const answer = (page, granted) =>
    page.addInitScript((given) => {
      window.asked = 0;
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => (window.asked++, given);
    }, granted);

  test('the risk is told once, after the first save, and the wake lock is asked for on a tap', async ({
    page,
  }) => {
    await answer(page, false);
    await page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (!window.event) throw new DOMException('no gesture', 'NotAllowedError');
        window.locks.push({ released: false, release: async () => undefined });
        return window.locks.at(-1);
      };
    });
    const warning = button(page, 'The browser may delete your things');
    await page.goto('./#/');
    await expect(button(page, 'Open a link or file')).toBeVisible();
    expect([await page.evaluate(() => window.asked), await page.getByText('seven days').count()]).toEqual([
      0, 0,
    ]);
    await startScenario(page, 'Brig duel');
    await warning.click();
    await expect(page.getByRole('dialog')).toContainText('seven days');
    await button(page, 'Close').click();
    await expect(warning).toHaveCount(0);

    await page.reload();
    await expect(prompt(page)).toBeVisible();
    await page.evaluate(() => window.locks.forEach((lock) => (lock.released = true)));
    await order(page);
    await order(page);
    expect(await page.evaluate(() => window.locks.filter((lock) => !lock.released).length)).toBe(1);
    await page.goto('./#/');
    await expect(page.getByRole('link', { name: 'Backup No backup yet' })).toBeVisible();
    await expect(warning.or(page.getByText('seven days'))).toHaveCount(0);
  });

  test('a browser that promises to keep things is believed', wide, async ({ page }) => {
    await answer(page, true);
    await page.goto('./#/fleets');
    await button(page, 'New fleet').click();
    await page.getByLabel('Name of the fleet').fill('Tejo');
    await page.goto('./#/backup');
    await expect(page.getByText('This browser has agreed to keep them')).toBeVisible();
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
});

import { launchOptions } from '../../scripts/browser.js';
import { SCREENS, visit } from './screens.js';
import { test } from './static-host.js';
import { expect } from './support.js';
import { tableOn } from './table-support.js';

// Browsers trust 127.0.0.1 as they do https, but not a name that merely leads there.
const { args, ...browser } = launchOptions();
test.use({
  hostname: 'club.test',
  launchOptions: {
    ...browser,
    args: [...args, '--no-proxy-server', '--host-resolver-rules=MAP club.test 127.0.0.1'],
  },
});

test('over plain http, everything but the offline copy works', async ({ page }) => {
  for (const path of [...SCREENS, 'battle/solo', '']) await visit(page, path);
  await expect(page.getByText('keeps no offline copy')).toBeVisible();
  const withheld = await page.evaluate(() =>
    [
      navigator.serviceWorker,
      crypto.randomUUID,
      navigator.clipboard,
      navigator.wakeLock,
      navigator.storage,
    ].map((each) => typeof each),
  );
  expect(new Set(withheld)).toEqual(new Set(['undefined']));

  const table = tableOn(page);
  await table.startGame(['5th Rate'], ['5th Rate']);
  await table.start();
  await table.pick('5th Rate A');
  await table.tap(/^Port/, /^8–10/, 'Enter faces');
  await table.roll('Light guns', 4);
  await table.roll('Heavy guns', 3, 0);
  await table.hasPoints('5th Rate B', 33);
  await page.reload();
  await table.hasPoints('5th Rate B', 33);

  await visit(page, 'rules/sets');
  await page.getByRole('button', { name: 'Make a copy' }).click();
  await page.getByRole('button', { name: 'Link and QR code' }).click();
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/Copied|The link is selected/);
});

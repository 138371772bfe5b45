import { launchOptions } from '../../scripts/browser.js';
import { untilKept } from './offline.js';
import { test } from './static-host.js';
import { expect } from './support.js';

// The headless shell installs nothing, and so finds no fault.
test.use({ launchOptions: launchOptions() });

test('the browser finds the app installable, with icons of the sizes that they claim', async ({
  page,
  baseURL,
}) => {
  await page.goto('./');
  await untilKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's window is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { url, data, errors } = await session.send('Page.getAppManifest');
  const { icons, start_url } = JSON.parse(data!);
  expect([errors, new URL(start_url, url).href]).toEqual([[], baseURL]);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../scripts/browser.js';
import { ensureBrowser } from '../scripts/install-browser.js';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { startServing } from '../scripts/serving.js';

/** Builds the page and serves it, with a browser, for as long as `use` takes. */
export async function withPage(use: (browser: Browser, url: string) => Promise<void>) {
  ensureBrowser();
  buildOrFail('web', 'cli');
  const server = await startServing([BIN, 'serve', '--port', '0']);
  try {
    const browser = await chromium.launch(launchOptions());
    await use(browser, server.url).finally(() => browser.close());
  } finally {
    await server.stop();
  }
}

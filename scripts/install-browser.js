import { findBrowser } from './browser.js';
import { toolPath } from './root.js';
import { node, run } from './run.js';

const DEBIAN_PACKAGES = ['chromium', 'chromium-headless-shell', 'fonts-liberation'];

function installDebians() {
  if (process.getuid?.() !== 0 || !run('sh', ['-c', 'command -v apt-get'], { stdio: 'ignore' })) return;
  console.log("No Chrome or Chromium was found. Installing Debian's chromium package…");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may do.
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...DEBIAN_PACKAGES], { env });
}

function installPlaywrights() {
  console.log("No Chrome or Chromium was found. Installing Playwright's Chromium…");
  node([toolPath('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']);
}

/** The path of a browser, installed first if there is none. */
export function ensureBrowser() {
  for (const install of [installDebians, installPlaywrights]) if (!findBrowser()) install();
  const browser = findBrowser();
  if (!browser)
    throw new Error('No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH.');
  return browser;
}

import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findTestBrowser, launchOptions } from './scripts/browser.js';
import { ALL } from './test/support/wide.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  grepInvert: ALL ? undefined : /@wide/,
  fullyParallel: true,
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(findTestBrowser()),
    locale: 'en-GB',
    // Each of these costs every test time. A test of motion or of the offline copy asks for it with `test.use`.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
  webServer: {
    command:
      'node scripts/build.js --for-tests web cli && node bin/bordada.js serve --port 0 --data test-results/data 2>dist/serve.log',
    // The port is whichever is free. Playwright puts the named group in the environment, where it is the default baseURL.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/[\w.]+:\d+\/)/ },
    timeout: 300_000,
  },
});

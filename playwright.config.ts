import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), locale: 'en-GB', trace: 'retain-on-failure' },
  webServer: {
    command:
      'node scripts/build.js web cli && node bin/bordada.js serve --port 0 --data test-results/data 2>dist/serve.log',
    // The port is whichever is free. Playwright puts the named group in the environment, where it is the default baseURL.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/[\w.]+:\d+\/)/ },
    timeout: 300_000,
  },
});

// Usage: node scripts/icons.js. Draws the installed app's icons from src/web/favicon.svg; they are committed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { ROOT } from './root.js';

/** Android and iOS cut their own shape out of a full square, so there the emblem keeps clear of the edge. */
const ICONS = [
  { name: 'icon-192', size: 192, margin: 0 },
  { name: 'icon-512', size: 512, margin: 0 },
  { name: 'icon-maskable', size: 512, margin: 0.09 },
  { name: 'apple-touch-icon', size: 180, margin: 0.04 },
];

const web = join(ROOT, 'src', 'web');
const emblem = readFileSync(join(web, 'favicon.svg'), 'utf8');
const [, ground] = /<rect[^>]* fill="(#\w+)"/.exec(emblem);
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, margin } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  const style = `margin:${Math.round(size * margin)}px;background:${margin > 0 ? ground : 'none'}`;
  await page.setContent(`<body style="${style}">${emblem}`);
  await page.screenshot({ path: join(web, 'public', `${name}.png`), omitBackground: true });
}
await browser.close();

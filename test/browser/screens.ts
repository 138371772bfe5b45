import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/root.js';
import { expect } from './support.js';

/** A screen that is added is visited too: its folder is named after its address. */
export const SCREENS = readdirSync(join(ROOT, 'src', 'web', 'screens')).map((name) =>
  name === 'home' ? '' : name,
);

/** Loads an address afresh, so that nothing of the screen before can be taken for it. */
export async function visit(page: Page, path: string) {
  await page.goto('about:blank');
  await page.goto(`./#/${path}`);
  await expect(page.locator('main h2').first()).toBeAttached();
  await expect(page.locator('main .loading')).toHaveCount(0);
  await expect(page.getByText(/This screen has run aground|Este ecrã encalhou/)).toHaveCount(0);
  if (path === '') await expect(page.locator('.home-screens')).toBeVisible();
}

import type { Page } from '@playwright/test';
import { ALL } from '../support/wide.js';
import { SCREENS, visit } from './screens.js';
import { expect, expectAccessible, PHONE, test } from './support.js';
import { tableOn } from './table-support.js';

const WITHIN = [
  'table/new',
  'battle/solo',
  'rules/check',
  'rules/check/criticals-low',
  'rules/edit',
  'rules/sets',
  'rules/sheet',
];

async function expectNoSidewaysScroll(page: Page) {
  const spare = await page
    .locator('html, main, .app-header')
    .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
  expect(spare, 'pixels to scroll sideways').toEqual([0, 0, 0]);
}

test.describe('on a phone', () => {
  // Portuguese has the longer words.
  test.use({ ...PHONE, locale: 'pt-PT' });

  for (const path of [...SCREENS, ...WITHIN]) {
    test(`#/${path} is accessible and fits`, async ({ page }) => {
      await visit(page, path);
      await expectNoSidewaysScroll(page);
      for (const colorScheme of ALL ? ['light', 'dark'] : ['light']) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        await expectAccessible(page);
      }
    });
  }

  test('the header fits at the widths where its list of screens begins and gains icons', async ({ page }) => {
    await visit(page, '');
    for (const width of [320, 1000, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await expectNoSidewaysScroll(page);
    }
  });
});

test('Home leads to every screen, and Back returns from each', async ({ page }) => {
  await visit(page, '');
  for (const name of ['Table', 'Battle', 'Gunnery', 'Lessons', 'Rules', 'Fleets', 'Scenarios']) {
    await page
      .getByRole('main')
      .getByRole('link', { name: new RegExp(`^${name} `) })
      .click();
    await expect(page).toHaveTitle(`${name} · Bordada`);
    await page.goBack();
  }
  await page.getByRole('link', { name: 'Play against the computer' }).click();
  await expect(page).toHaveURL(/#\/battle\/game\//);
  await page.goBack();
  await expect(page.getByRole('link', { name: /^Go on: Frigate duel/ })).toBeVisible();
});

test('Home offers the game that was played last', async ({ page }) => {
  const table = tableOn(page);
  await visit(page, 'battle/solo');
  await table.startGame(['Brig'], ['Brig']);
  await table.start();
  const game = page.url();
  await page.getByRole('link', { name: 'Bordada' }).click();
  await page.getByRole('link', { name: /^Go on: .*Turn 1 · 2 ships/ }).click();
  await expect(page).toHaveURL(game);
});

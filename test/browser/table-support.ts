import type { Page } from '@playwright/test';
import { expect } from './support.js';

/** Plays the Table as a thumb would, and counts its taps. */
export function tableOn(page: Page) {
  const sheet = page.getByRole('dialog');
  const roster = page.getByRole('region', { name: 'Ships' });
  const panel = page.locator('.table-panel');
  const named = (name: string | RegExp) => ({ name, exact: true });
  const table = {
    taps: 0,
    sheet,
    panel,
    news: page.getByRole('region', { name: 'What has just happened' }),
    number: page.locator('.to-hit-number'),
    card: (ship: string) =>
      roster.getByRole('listitem').filter({ has: page.getByRole('button', named(ship)) }),
    async pick(ship: string) {
      table.taps++;
      await roster.getByRole('button', named(ship)).click();
    },
    async tap(...names: (string | RegExp)[]) {
      for (const name of names) {
        table.taps++;
        await panel.getByRole('button', named(name)).click();
      }
    },
    async answer(...names: (string | RegExp)[]) {
      for (const name of names) await sheet.getByRole('button', named(name)).click();
    },
    /** Waits until these dice are asked for, and taps their faces. */
    async roll(purpose: string, ...faces: number[]) {
      await expect(sheet.getByRole('heading', { name: purpose })).toBeVisible();
      await table.answer(...faces.map(String));
    },
    async addShips(side: number, ...classes: string[]) {
      await page.getByRole('button', named('Add ships')).nth(side).click();
      for (const name of classes) await sheet.getByRole('button', { name }).click();
      await table.answer('Done');
    },
    async muster(...sides: string[][]) {
      await page.goto('#/table/new');
      for (const [side, classes] of sides.entries()) await table.addShips(side, ...classes);
    },
    async start() {
      await page.getByRole('button', named('Start the game')).click();
      await expect(page.getByRole('heading', { name: 'Turn 1' })).toBeVisible();
    },
    async openLog() {
      await page.getByRole('button', named('Log')).click();
      return sheet.getByRole('region', { name: 'Log' });
    },
  };
  return table;
}

import { blue, chart, red } from '../support/battle.js';
import { button, choose, openGame, order, ordersShown, primary, typeFaces } from './battle.js';
import { expect, PHONE, test, wide } from './support.js';
import { tapRepeatedly } from './taps.js';

test.use(PHONE);

test('with real dice, a shot along a leg moves her only once its dice are in', async ({ page }) => {
  const target = red('B', 17, 12.5, { sails: 'anchored', heading: 90 });
  await openGame(page, chart([blue('A', 10, 10), target]).game);
  await choose(page, 'Dice', 'Real ones');
  await primary(page).click();
  await typeFaces(page, 9);
  await button(page, 'Close').click();
  await expect(page.locator('.battle')).toHaveAttribute('aria-busy', 'false');
  expect(await ordersShown(page)).toBe(1);
  await primary(page).click();
  await page.reload();
  await typeFaces(page, 8, 9, 8);
  await expect.poll(() => ordersShown(page)).toBe(3);
});

test('quick taps on Redo restore all of the computer’s orders', wide, async ({ page }) => {
  await page.goto('./#/battle/solo');
  await choose(page, 'Speed of moves', 'At once');
  for (let taps = 0; taps < 6; taps++) await order(page);
  await expect(primary(page)).toBeVisible();
  const played = await ordersShown(page);
  for (let taps = 0; taps < 6; taps++) {
    const before = await ordersShown(page);
    await button(page, 'Undo').click();
    const takeBack = button(page, 'Take it back');
    await expect
      .poll(async () => (await takeBack.isVisible()) || (await ordersShown(page)) < before)
      .toBe(true);
    if (await takeBack.isVisible()) await takeBack.click();
    await expect.poll(() => ordersShown(page)).toBeLessThan(before);
  }
  await tapRepeatedly(button(page, 'Redo'), 6, { gap: 60 });
  await expect.poll(() => ordersShown(page)).toBe(played);
});

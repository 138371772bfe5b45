import { blue, chart, FAR, red } from '../support/battle.js';
import { button, openGame, ordersShown, primary } from './battle.js';
import { prompt } from './chart.js';
import { expect, PHONE, test } from './support.js';
import { afterDoubleTapTime, doubleTap, tapRepeatedly } from './taps.js';

test.use(PHONE);

test('a double tap does one thing, and a reload keeps a move that is lined up', async ({ page }) => {
  const givesOneOrder = async (control) => {
    const before = await ordersShown(page);
    await doubleTap(control, { gap: 200 });
    await afterDoubleTapTime(page);
    await expect(page.locator('.battle')).toHaveAttribute('aria-busy', 'false');
    expect(await ordersShown(page)).toBe(before + 1);
  };
  await test.step('a scenario', async () => {
    await page.goto('./#/battle');
    await doubleTap(button(page, /^Frigate duel/), { gap: 60 });
    await expect(prompt(page)).toHaveText(/leg 1 of 2/);
  });
  await test.step('Sail', () => givesOneOrder(primary(page)));
  await test.step('the keys that turn her take every tap, and the turn outlives a reload', async () => {
    await tapRepeatedly(button(page, /^Turn to port/), 2);
    await expect(primary(page)).toContainText('30° to port');
    await afterDoubleTapTime(page);
    await page.reload();
    await expect(primary(page)).toContainText('30° to port');
    await page.goto('./#/battle');
    await expect(page.locator('.game-list li')).toHaveCount(1);
  });
  await test.step('a shot’s cannon, with another shot below it', async () => {
    const enemies = [
      red('B', 16, 15, { sails: 'anchored' }),
      red('C', 12, 22, { sails: 'anchored', heading: 90 }),
    ];
    await openGame(page, chart([blue('A', 10, 10, { sails: 'light' }), ...enemies]).sail('A').game);
    await expect(page.locator('.offer')).toHaveCount(2);
    await givesOneOrder(
      page
        .locator('.offer')
        .first()
        .getByRole('button', { name: /^Fire the/ }),
    );
  });
  await test.step('the last order leaves the result in sight', async () => {
    await openGame(
      page,
      chart([blue('A', 10, 10, { sails: 'anchored' }), FAR], { lastTurn: 1 }).end('A').game,
    );
    await givesOneOrder(primary(page));
    await expect(prompt(page)).toHaveText('A draw');
  });
});

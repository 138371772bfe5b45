import { blue, chart, FAR, red } from '../support/battle.js';
import { button, openGame, order } from './battle.js';
import { expect, PHONE, test } from './support.js';
import { tableOn } from './table-support.js';

test.use(PHONE);

test('the rules of the sea are in the editor, on the chart and at the Table', async ({ page }) => {
  const rules = { 'windStrength.enabled': true };

  await test.step('a shoal is placed, and kept', async () => {
    await page.goto('./#/scenarios/new');
    await page.getByRole('radio', { name: 'Table', exact: true }).check();
    await button(page, 'Add a shoal').click();
    await expect(page.getByRole('slider', { name: 'Move shoal 1' })).toBeVisible();
    await page.reload();
    await expect(page.locator('.shoals')).toBeVisible();
  });

  await test.step('the chart warns of a shoal, shows the wind’s strength, and lets her row', async () => {
    const ships = [blue('A', 10, 10, { abilities: ['oars'] }), red('B', 20, 24), FAR];
    const shoals = [
      { x: 10, y: 17, radius: 2.5 },
      { x: 7, y: 18, radius: 2 },
    ];
    await openGame(page, chart(ships, { rules, shoals, windStrength: 'strong' }).game);
    await expect(page.getByText('Leg 1 enters a shoal: 67% that she runs aground.')).toBeAttached();
    await expect(page.getByRole('application')).toContainText('Strong wind');
    await order(page, button(page, /^Take to the oars/));
    await expect(button(page, /^Take to the oars/)).toBeHidden();
  });

  await test.step('at the Table a prize is named, and retaken', async () => {
    const table = tableOn(page);
    const prize = blue('P', 0, 0, { status: 'struck', prizeOf: 'red' });
    await table.load([blue('A', 0, 0, { rowing: true }), prize, red('B', 0, 0, { burning: true })], {
      rules,
    });
    await expect(table.card('A')).toContainText('Under oars');
    await expect(table.card('P')).toContainText('Prize: Red');
    await table.pick('A');
    await table.tap(/^More/);
    await table.answer(/^Board a prize/, /^Board the prize P/);
    await table.roll('Skill test to board a prize', 6);
    await expect(table.news).toContainText('A retakes P');
  });

  await test.step('a fire that spreads asks who is near, and one tap takes her test', async () => {
    const table = tableOn(page);
    await table.pick('B');
    await table.tap('Activate', /^Fight the fire and keep shooting/);
    await table.roll('Skill test to put out the fire', 2);
    await table.roll('Fire damage', 1);
    const near = page.getByRole('group', { name: /^Is any ship within 1 UD of the fire/ });
    await near.getByRole('button', { name: 'A', exact: true }).click();
    await table.roll('Skill test not to catch fire', 1);
    await expect(table.card('A')).toContainText('Burning');
    await expect(near.getByRole('button')).toHaveText(['P']);
  });
});

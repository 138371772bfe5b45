import type { Page } from '@playwright/test';
import { press } from './rules-support.js';
import { expect, expectAccessible, PHONE, test, wide } from './support.js';

test.use(PHONE);

const pick = (page: Page, label: string, option: string) =>
  page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: option });
const sentence = (page: Page) => page.locator('.row-sentence');
const openRow = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}`) }).click();

test('a new ammunition and a rule for Portugal are entered, sent by link, and change a shot on another phone', async ({
  page,
  browser,
}) => {
  await test.step('ammunition, with a reload half way', async () => {
    await page.goto('#/rules/edit');
    await page.getByRole('link', { name: 'Write your own rules' }).click();
    await page.getByRole('link', { name: /^Ammunition/ }).click();
    await press(page, 'New ammunition');
    await page.getByLabel('Name').fill('Bar shot');
    await pick(page, 'To hit', '−2');
    await page.reload();
    await press(page, 'Carronades');
    await expect(sentence(page)).toHaveText(
      'For light guns and heavy guns; −2 to hit; not multiplied at point blank.',
    );
    await press(page, 'Save');
  });
  await test.step('a national rule', async () => {
    await page.goto('#/rules/own/nations');
    await openRow(page, 'Portugal');
    await pick(page, 'Add an effect', 'To hit');
    await pick(page, 'Value', '+3');
    await pick(page, 'Add a condition', 'Aim');
    await press(page, 'At the hull');
    await expect(sentence(page)).toHaveText('+3 to hit aiming at the hull.');
    await expect(page.getByRole('row', { name: /^After/ }).locator('b')).toHaveCount(2);
    await press(page, 'Save');
  });
  await page.goto('#/rules/sets');
  await press(page, 'Link and QR code');
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();

  const phone = await browser.newContext(PHONE);
  const other = await phone.newPage();
  await other.goto(link);
  await expect(other.getByRole('dialog')).toContainText('2 rules written');
  await expect(other.getByRole('dialog')).toContainText('+3 to hit aiming at the hull.');
  await press(other, 'Put in force');
  await other.goto(link.replace(/#.*/, '#/gunnery'));
  const number = other.locator('.to-hit-number');
  const plain = Number((await number.textContent())?.replace(/\D/g, ''));
  await other.getByRole('radio', { name: 'Ships', exact: true }).check();
  await pick(other, 'Nation', 'Portugal');
  await other.getByRole('radio', { name: 'Shot', exact: true }).check();
  await expect(number).toHaveText(`Number to hit: ${plain + 3}`);
  await press(other, 'Bar shot');
  await expect(number).toHaveText(`Number to hit: ${plain + 1}`);
  await expect(other.locator('.to-hit')).toContainText('Bar shot');
  await phone.close();
});

test(
  'an ability is copied, kept through Back, held by the battle, deleted and brought back',
  wide,
  async ({ page }) => {
    await page.goto('#/rules/own/abilities');
    await page.getByLabel('Find').fill('nelson');
    await openRow(page, '.*Nelson');
    await press(page, 'Copy');
    await page.getByLabel('Name').fill('Nelson <b>at night</b>');
    await page.goBack();
    await press(page, 'New ability');
    await expect(page.getByLabel('Name')).toHaveValue('Nelson <b>at night</b>');
    await expectAccessible(page);
    await press(page, 'Save');

    await page.goto('#/rules/own');
    await pick(page, 'Add an ability', 'Nelson <b>at night</b>');
    await page.goto('#/rules/own/abilities');
    await openRow(page, 'Nelson <b>');
    await press(page, 'Delete');
    await expect(page.getByRole('alert')).toContainText('named by The whole battle');
    await page.keyboard.press('Escape');
    await press(page, 'Cancel');
    await press(page, 'Undo');

    await page.getByRole('link', { name: /^Abilities/ }).click();
    await openRow(page, 'Nelson <b>');
    await press(page, 'Delete');
    await page.getByRole('button', { name: 'Delete' }).last().click();
    await expect(page.getByRole('button', { name: /^Nelson <b>/ })).toHaveCount(0);
    await press(page, 'Undo');
    await expect(page.getByRole('button', { name: /^Nelson <b>/ })).toBeVisible();
  },
);

test(
  'Gunnery gets a famous ship, an upgrade, her own guns and an island without a file',
  wide,
  async ({ page }) => {
    const tab = (name: string) => page.getByRole('radio', { name, exact: true }).check();
    await page.goto('#/gunnery');
    await tab('Ships');
    await page.getByText('Upgrades and abilities').click();
    await page.getByRole('switch', { name: /^Over Gunned/ }).check();
    await page.getByText('Her own guns and figures').click();
    await expect(page.getByLabel('Broadside: heavy guns')).toHaveValue('3');
    await page.getByLabel('Broadside: heavy guns').fill('6');
    await press(page, 'Add an island');
    await expect(page.getByRole('slider', { name: 'Move island 1' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('radio', { name: /^Starboard 6H/ })).toBeChecked();
    await tab('Ships');
    await expect(page.getByRole('group', { name: 'Island 1' })).toBeAttached();
    await pick(page, 'Class', 'Santa Ana');
    await expect(page.getByLabel('Name')).toHaveValue('Santa Ana');
  },
);

test('“Is it fair?” says what an ability is worth to one side', wide, async ({ page }) => {
  await page.goto('#/scenarios/fair/frigate-duel');
  await page.getByLabel('Games').fill('60');
  await page.getByLabel('Seed').fill('1');
  await pick(page, 'Find what a rule is worth', 'Over Gunned');
  await press(page, 'Play the games');
  await press(page, 'Put a cost on it');
  await expect(page.getByRole('status').filter({ hasText: 'wins in 100 games' })).toContainText('Sturdy');
});

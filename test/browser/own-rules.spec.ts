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

import { checkSteps } from '../../src/web/screens/rules/check-steps.js';
import { change, press, valueOf } from './rules-support.js';
import { expect, PHONE, test, wide } from './support.js';
import { afterDoubleTapTime, doubleTap } from './taps.js';

test.use(PHONE);

test('Check confirms only what the player meant to, and that can be undone', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const progress = page.locator('.rule-progress');
  await page.goto('#/rules/check/first');
  await test.step('a double tap on Cancel or Save confirms no group', async () => {
    await valueOf(page, 'weapons.heavy.damage').click();
    await doubleTap(button('Cancel'));
    await expect(progress).toHaveText(/^0 of/);
    await valueOf(page, 'weapons.heavy.damage').click();
    await doubleTap(button('Save'));
    await expect(progress).toHaveText(/^1 of/);
  });
  await test.step('a double tap confirms one group, and Undo returns to it', async () => {
    await doubleTap(button('All as in the book'));
    await expect(progress).toHaveText(/^12 of/);
    await press(page, 'Undo');
    await expect(page.getByRole('heading', { level: 2 })).toHaveText('The twelve that matter most');
    await expect(progress).toHaveText(/^1 of/);
  });
  await test.step('after a reload, the group can be unticked', async () => {
    await press(page, 'Redo');
    await page.reload();
    await press(page, 'Untick all');
    await expect(progress).toHaveText(/^0 of/);
  });
});

test('a value that is being changed is not lost, and Reset cannot make a contradiction', async ({ page }) => {
  const field = page.getByRole('dialog').getByRole('textbox');
  await page.goto('#/rules/edit/bands');
  await test.step('it outlives a reload and Back, and Enter saves it', async () => {
    await valueOf(page, 'bands.effective').click();
    await field.fill('15');
    await page.reload();
    await expect(field).toHaveValue('15');
    await page.goBack();
    await valueOf(page, 'bands.effective').click();
    await expect(field).toHaveValue('15');
    await afterDoubleTapTime(page);
    await page.keyboard.press('Enter');
    await expect(valueOf(page, 'bands.effective')).toHaveText('15 UD‡');
  });
  await test.step('Reset says why effective range cannot go below point blank', async () => {
    await change(page, 'bands.pointBlank', '12');
    await valueOf(page, 'bands.effective').click();
    await press(page, 'Reset');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be more than');
    await press(page, 'Cancel');
    await expect(valueOf(page, 'bands.effective')).toHaveText('15 UD‡');
  });
});

test.describe('in Portuguese, at 360 px', wide, () => {
  test.use({ locale: 'pt-PT', viewport: { width: 360, height: 640 } });

  test('no word of Check or Change is broken or cut off', async ({ page }) => {
    const pages = checkSteps('pt').map(({ id, title }) => [`check/${id}`, title]);
    for (const [address, title] of [...pages, ['edit', 'Alterar as regras']]) {
      await page.goto(`#/rules/${address}`);
      await expect(page.getByRole('heading', { level: 2 })).toHaveText(title!);
      const faulty = await page.locator('.rules').evaluate((screen) => {
        const found: string[] = [];
        const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
        const range = document.createRange();
        while (texts.nextNode()) {
          const node = texts.currentNode;
          const box = node.parentElement!.closest('.rule-value, button, a, .rules')!.getBoundingClientRect();
          for (const { 0: word, index } of node.textContent!.matchAll(/\p{L}+/gu)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const [first, second] = range.getClientRects();
            if (second || (first && first.right > Math.min(box.right, innerWidth) + 1)) found.push(word);
          }
        }
        return found;
      });
      expect(faulty, address).toEqual([]);
    }
  });
});

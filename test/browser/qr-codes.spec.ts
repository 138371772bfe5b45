import { readQrCode } from '../support/qr-code.js';
import { lacks } from '../support/wide.js';
import { visit } from './screens.js';
import { expect, PHONE, test, wide } from './support.js';

test.describe('on a dark phone', wide, () => {
  test.skip(lacks('zbarimg'));
  test.use({ ...PHONE, colorScheme: 'dark', deviceScaleFactor: 2 });

  test('the QR code of a ruleset reads as its link', async ({ page }) => {
    await visit(page, 'rules/sets');
    await page.getByRole('button', { name: 'Make a copy' }).click();
    await page.getByRole('button', { name: 'Link and QR code' }).click();
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    expect(readQrCode(await page.screenshot())).toBe(link);
  });
});

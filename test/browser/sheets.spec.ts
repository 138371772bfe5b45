import { button } from './battle.js';
import { expect, PHONE, test } from './support.js';
import { afterDoubleTapTime } from './taps.js';

test.use(PHONE);

test('Enter leaves open a sheet that has nothing to confirm, and Back closes it', async ({ page }) => {
  await page.goto('#/fleets');
  await button(page, 'New fleet').click();
  await button(page, /^Add (a )?ship/).click();
  const address = page.url();
  const search = page.getByRole('dialog').getByRole('textbox');
  await search.fill('brig');
  await search.press('Enter');
  await afterDoubleTapTime(page);
  await expect(search).toHaveValue('brig');
  await page.goBack();
  await expect(search).toHaveCount(0);
  await expect(page).toHaveURL(address);
  await page.goBack();
  await expect(page).toHaveURL(/#\/fleets$/);
});

import { FIRST_LOAD_KB, firstLoad } from '../../scripts/first-load.js';
import { expect, test } from './support.js';

test(`the first load is at most ${FIRST_LOAD_KB} kB gzipped`, async ({ page }) => {
  const size = await firstLoad(page, '/');
  await expect(page.getByRole('main')).toBeVisible();
  expect(size).toBeLessThanOrEqual(FIRST_LOAD_KB);
});

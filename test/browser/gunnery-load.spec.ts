import { FIRST_LOAD_KB, firstLoad } from '../../scripts/first-load.js';
import { shipOn } from './chart.js';
import { expect, test } from './support.js';

test(`a first visit straight to Gunnery fetches at most ${FIRST_LOAD_KB} kB gzipped`, async ({ page }) => {
  const size = await firstLoad(page, '/#/gunnery');
  await expect(shipOn(page, 'Minerva')).toBeVisible();
  expect(size).toBeLessThanOrEqual(FIRST_LOAD_KB);
});

import { shipOn } from './chart.js';
import { goOffline } from './offline.js';
import { expect, test } from './support.js';

test('after one visit, the page loads with no network', async ({ page }) => {
  await page.goto('/');
  await goOffline(page);
  await page.goto('/?again#/gunnery');
  await expect(shipOn(page, 'Minerva')).toBeVisible();
});

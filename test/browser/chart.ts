import type { Locator, Page } from '@playwright/test';

export const shipOn = (page: Page, name: string) =>
  page.getByRole('application').getByRole('button', { name: `${name},` });

export const prompt = (page: Page) => page.locator('.panel-head h2');

/** The middle of a ship or a handle, in pixels. */
export async function centreOf(piece: Locator) {
  const box = (await piece.locator('.focus-ring').boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

type Pixel = { x: number; y: number };

/** Real touches, one path for each finger: Playwright's own touchscreen can only tap. */
export async function touch(page: Page, ...fingers: [from: Pixel, to: Pixel][]) {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** By finger on a touch screen, and otherwise by mouse. */
export async function drag(page: Page, from: Pixel, to: Pixel) {
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) return touch(page, [from, to]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

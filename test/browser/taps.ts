// Taps as a thumb gives them: at a spot, without waiting to see what is there.
import type { Locator, Page } from '@playwright/test';
import { expect } from './support.js';

/** Waits until a tap on the same spot, or the same key, counts as a new one. */
export async function afterDoubleTapTime(page: Page) {
  await page.waitForTimeout(300);
  await expect(page.locator('.tap-shield')).toHaveCount(0);
}

/** The taps are stamped `gap` ms apart, as a touch screen would stamp them, however late a busy machine sends them. */
export async function tapAt(page: Page, { x, y }: { x: number; y: number }, times = 1, gap = 120) {
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  const input = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let tap = 0; tap < times; tap++) {
    const due = start + tap * gap;
    await new Promise((resolve) => setTimeout(resolve, due - Date.now()));
    const timestamp = due / 1000;
    if (touch) {
      await input.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x, y }],
        timestamp,
      });
      await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      const click = { x, y, button: 'left', clickCount: tap + 1, timestamp } as const;
      await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...click });
      await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...click });
    }
  }
  await input.detach();
}

export async function tapRepeatedly(control: Locator, times: number, { gap = 120 } = {}) {
  await expect(control).toBeEnabled();
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  await tapAt(control.page(), { x: x + width / 2, y: y + height / 2 }, times, gap);
}

/** By touch if the page has it, or else by mouse. */
export function doubleTap(control: Locator, options: { gap?: number } = {}) {
  return tapRepeatedly(control, 2, options);
}

/** A stray tap above the open sheet. */
export function tapOutside(page: Page) {
  return tapAt(page, { x: page.viewportSize()!.width / 2, y: 8 });
}

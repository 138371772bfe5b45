import { chromium } from '@playwright/test';
import { launchOptions } from '../../../scripts/browser.js';
import { WINDOW, type Driver } from './driver.js';

export async function startChromium(): Promise<Driver> {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: WINDOW, locale: 'en-GB' });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

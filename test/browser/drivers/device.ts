import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { lacks } from '../../support/wide.js';
import { wide } from '../support.js';
import { startChromium } from './chromium.js';
import type { Driver } from './driver.js';
import { startFirefox } from './firefox.js';
import { chooseFile, placeOfControl, watchPage } from './in-page.js';
import { startWebKit } from './webkit.js';

const BROWSERS = {
  Chromium: { start: startChromium, programs: [] },
  Firefox: { start: startFirefox, programs: ['firefox-esr'] },
  WebKit: { start: startWebKit, programs: ['WebKitWebDriver', 'Xvfb'] },
};

const exactly = (text: string) => `^${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`;

async function eventually<T>(attempt: () => Promise<T>) {
  let result: T;
  await expect(async () => (result = await attempt())).toPass({ timeout: 30_000, intervals: [100] });
  return result;
}

/** One browser with nothing stored, in English, in a narrow window. */
export class Device {
  constructor(
    private readonly driver: Driver,
    private readonly baseUrl: string,
  ) {}

  /** Runs a function in the page. Its arguments and its result travel as JSON. */
  async run(task: (...args: never[]) => unknown, ...args: unknown[]) {
    const call = `(async () => (${task})(...${JSON.stringify(args)}))()`;
    const outcome = `${call}.then((value) => ({ value }), (error) => ({ error: String(error) }))`;
    const { value, error } = JSON.parse(await this.driver.evaluate(`${outcome}.then(JSON.stringify)`));
    if (error) throw new Error(error);
    return value;
  }

  /** Loads an address afresh, such as `#/table` or a whole link. */
  async open(address: string) {
    await this.expectNoFaults();
    await this.driver.goto('about:blank');
    await this.driver.goto(new URL(address, this.baseUrl).href);
    await this.run(watchPage);
  }

  async reload() {
    await this.expectNoFaults();
    await this.driver.reload();
    await this.run(watchPage);
  }

  /** Taps buttons, links or labels in turn, each by its `aria-label` or its text. */
  async tap(...names: (string | RegExp)[]) {
    for (const name of names) {
      const pattern = name instanceof RegExp ? name.source : exactly(name);
      const [x, y] = await eventually(() => this.run(placeOfControl, pattern));
      await this.driver.click(x, y);
    }
  }

  /** Waits until the page, or a part of it, shows this text. */
  async sees(text: string | RegExp, selector = 'body') {
    const read = (selector) =>
      [...document.querySelectorAll(selector)].map((part) => part.innerText).join(' ');
    await eventually(async () => expect((await this.run(read, selector)).replace(/\s+/g, ' ')).toMatch(text));
  }

  /** Hands a file to a file input, as the system's dialog would. */
  async upload(name: string, text: string, selector = 'input[type=file]') {
    await eventually(() => this.run(chooseFile, selector, name, text));
  }

  /** Taps a control, and gives the text of the file that it saves. */
  async download(name: string | RegExp): Promise<string> {
    await this.tap(name);
    return eventually(() => this.run(() => window.watched.saved.shift().text()));
  }

  async expectNoFaults() {
    expect(await this.run(() => window.watched?.faults ?? []), 'faults in the page').toEqual([]);
  }
}

export const test = base.extend<{ brand: keyof typeof BROWSERS; newDevice: () => Promise<Device> }>({
  brand: ['Chromium', { option: true }],
  newDevice: async ({ brand, baseURL }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'bordada-browser-'));
    const drivers = new Map<Device, Driver>();
    await use(async () => {
      const driver = await BROWSERS[brand].start(mkdtempSync(join(folder, 'home-')));
      const device = new Device(driver, baseURL);
      drivers.set(device, driver);
      return device;
    });
    try {
      for (const device of drivers.keys()) await device.expectNoFaults();
    } finally {
      for (const driver of drivers.values()) await driver.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

/** Declares wide tests once for each browser. */
export function inEachBrowser(declare: () => void) {
  for (const [brand, { programs }] of Object.entries(BROWSERS)) {
    test.describe(`in ${brand}`, wide, () => {
      test.skip(() => lacks(...programs), `${brand} is not installed`);
      test.use({ brand });
      test.slow();
      declare();
    });
  }
}

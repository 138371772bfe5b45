// A player who taps twice, misses the sheet, reloads and goes Back, at random but from a seed.
import type { Page } from '@playwright/test';
import { seededDice } from '../../src/dice/seeded.js';
import { expect } from './support.js';
import { afterDoubleTapTime, tapAt, tapOutside } from './taps.js';

const CONTROLS = 'button:enabled, a[href^="#"], summary, [type=radio]:enabled, [type=checkbox]:enabled';
const TEXT_FIELDS = 'input[type=text]:not([inputmode]), textarea';
/** They lead out of the page, or would change the words that the walk reads. */
const AVOIDED = /Print|Português/;

/** Runs in the page: the middle of each such thing that a finger could reach, with its name. */
function within(selector: string) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.querySelector('main')!;
  return [...top.querySelectorAll(selector)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!element.contains(document.elementFromPoint(x, y))) return [];
    const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
    return [{ x, y, name, repeats: element.matches('[data-repeats]'), primary: element.matches('.primary') }];
  });
}

/** Runs in the page: all that the browser keeps for it, as one text. */
async function allThatIsKept() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const kept = [{ ...localStorage }, { ...sessionStorage }];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      kept.push(await done(database.transaction(store).objectStore(store).getAll()));
    database.close();
  }
  return JSON.stringify(kept);
}

/** Runs in the page: counts the clicks that get through to it. A label's click on its own field is the same act. */
function countActs() {
  window.acts = 0;
  document.addEventListener(
    'click',
    ({ isTrusted, target }) => {
      if (isTrusted && (target.matches('input') || !target.closest('label'))) window.acts++;
    },
    true,
  );
}

export async function clumsyThumb(page: Page, seed: string) {
  const dice = seededDice(seed);
  const below = (sides: number) => dice.roll({ sides, count: 1 })[0] - 1;
  const oneOf = <T>(list: T[]) => (list.length > 1 ? list[below(list.length)] : list[0]);
  const sheets = page.locator('dialog[open]');
  const typedDice = page.locator('.dice-tray .dice > .die');
  const tableOrders = () =>
    page.evaluate(() => Number(document.querySelector('.table-play')?.dataset.orders));
  const trail: string[] = [];
  const after = (what: string) => `${what}, with the seed "${seed}", after: ${trail.join(' > ')}`;
  await page.addInitScript(countActs);
  await page.evaluate(countActs);
  // Answered by nobody, a chooser of files would stay open over the page.
  page.on('filechooser', () => undefined);

  async function settle() {
    await expect(page.locator('main > :not(.loading)').first()).toBeAttached();
    await expect(page.getByText('This screen has run aground'), after('a screen failed')).toHaveCount(0);
  }

  async function doubleTap() {
    const controls = (await page.evaluate(within, CONTROLS)).filter(({ name }) => !AVOIDED.test(name));
    // Half of the taps go where the screen leads, so that the walk gets somewhere.
    const leading = below(2) === 0 ? controls.filter(({ primary }) => primary) : [];
    const control = oneOf(leading.length > 0 ? leading : controls);
    if (control === undefined) return;
    trail.push(control.name);
    const orders = await tableOrders();
    await page.evaluate(() => (window.acts = 0));
    await tapAt(page, control, 2, 60 + below(141));
    await afterDoubleTapTime(page);
    expect(await page.evaluate(() => window.acts), after('acts of a double tap')).toBeLessThanOrEqual(1);
    const given = (await tableOrders()) - orders || 0;
    if (!(control.repeats && control.name === 'Redo'))
      expect(given, after('orders of a double tap')).toBeLessThanOrEqual(1);
  }

  async function reload() {
    trail.push('(reload)');
    const dice = await typedDice.count();
    await page.reload();
    await settle();
    if (dice > 0) await expect(typedDice, after('typed dice')).toHaveCount(dice);
  }

  async function missTheSheet() {
    if ((await sheets.count()) === 0) return;
    trail.push('(tap outside)');
    const dice = await typedDice.count();
    await tapOutside(page);
    await afterDoubleTapTime(page);
    if (dice > 0) await expect(typedDice, after('typed dice')).toHaveCount(dice);
  }

  async function back() {
    const [address, open] = [page.url(), await sheets.count()];
    const title = open > 0 && (await sheets.last().locator('h2').first().textContent());
    trail.push('(Back)');
    await page.goBack();
    await afterDoubleTapTime(page);
    if (title) {
      await expect(
        sheets.getByRole('heading', { name: title, exact: true, level: 2 }),
        after('the sheet'),
      ).toHaveCount(0);
      expect(new URL(page.url()).hash.split('/')[1], after('the screen')).toBe(
        new URL(address).hash.split('/')[1],
      );
    } else if (page.url() === 'about:blank') await page.goto(address);
  }

  async function typeAndSlip(field: { x: number; y: number; name: string }) {
    const text = `Typed${trail.length}x`;
    trail.push(`${field.name} = ${text}`);
    await tapAt(page, field);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
    await oneOf([reload, back, missTheSheet])();
    await settle();
    await expect.poll(() => page.evaluate(allThatIsKept), after('what was typed')).toContain(text);
  }

  async function scroll() {
    const { width, height } = page.viewportSize()!;
    await page.mouse.move(width / 2, height * 0.8);
    await page.mouse.wheel(0, oneOf([-300, 300, 600]));
    await afterDoubleTapTime(page);
  }

  const slips = [...Array(9).fill(doubleTap), scroll, reload, back, missTheSheet];
  return async (steps: number) => {
    for (let step = 0; step < steps; step++) {
      await settle();
      const fields = await page.evaluate(within, TEXT_FIELDS);
      const field = oneOf(fields.filter(({ name }) => !/search|find/i.test(name)));
      await (field && below(3) === 0 ? typeAndSlip(field) : oneOf(slips)());
    }
  };
}

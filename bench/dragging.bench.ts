import type { Locator, Page } from '@playwright/test';
import { newGame, play } from '../src/battle/record.js';
import { captainNamed } from '../src/captain/captains.js';
import { writeRecord } from '../src/files/record/record.js';
import { builtInSetup } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { EMPTY_DRAFT } from '../src/web/screens/battle/choices/draft.js';
import { choicesOf } from '../src/web/screens/battle/choices/choices.js';
import { withPage } from './browser.js';
import { report } from './report.js';
import { percentile, yardstickTimes } from './yardstick.js';

const FRAMES = 120;
const WARM_UP = 30;

/** Trafalgar once the lines have met: a ship between two legs, free to turn, with several shots on offer. */
function melee() {
  const captain = captainNamed('plain', 'dragging');
  let game = newGame(DEFAULT_RULESET, builtInSetup('trafalgar'), 'dragging');
  for (;;) {
    const { steering, offers = [] } = (game.battle.turn >= 3 && choicesOf(game.battle, EMPTY_DRAFT)) || {};
    if (
      steering &&
      steering.legs.length > 0 &&
      Math.min(steering.limits.port, steering.limits.starboard) >= 30 &&
      offers.length >= 3
    )
      return game.record;
    const played = play(game, captain.order(game.battle));
    if (played.status !== 'taken') throw new Error('the battle ended with no such moment');
    game = played.game;
  }
}

/** The 95th percentile of the processor time that the page's thread spends on a frame of a drag, in seconds. */
async function frameTime(page: Page, held: Locator) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const box = (await held.boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const drawn = () => page.locator('.chart > svg').innerHTML();
  const atRest = await drawn();
  await page.mouse.move(x, y);
  await page.mouse.down();
  const times: number[] = [];
  for (let frame = 1; frame <= WARM_UP + FRAMES; frame++) {
    const before = await spent();
    await page.mouse.move(x + 90 * Math.sin(frame / 7), y + 90 * Math.cos(frame / 7));
    await session.send('Runtime.evaluate', {
      expression: 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))',
      awaitPromise: true,
    });
    if (frame > WARM_UP) times.push((await spent()) - before);
  }
  if ((await drawn()) === atRest) throw new Error('the drag moved nothing');
  await page.mouse.up();
  await session.detach();
  return percentile(times, 0.95);
}

const buffer = Buffer.from(writeRecord(melee()));

// Timed before the browser starts, which would compete with it.
const target = { peer: 'the yardstick', theirs: percentile(yardstickTimes(1000), 0.5), timesAsMuch: 32 };

await withPage(async (browser, url) => {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, locale: 'en-GB', serviceWorkers: 'block' });
  const measure = async (what: string, held: Locator) => {
    const value = await frameTime(page, held);
    report(`A frame of dragging ${what} in trafalgar`, { value, unit: 's' }, target);
  };
  await page.goto(`${url}#/battle`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'melee.json', mimeType: 'application/json', buffer });
  await measure('the turn', page.getByRole('slider', { name: 'Turn her on the chart' }));
  await page.getByRole('button', { name: 'Show the whole table' }).click();
  await measure('the chart', page.getByRole('application'));
  await page.getByRole('button', { name: 'This game' }).click();
  await page.getByRole('button', { name: 'Act as umpire' }).click();
  await measure('a ship', page.locator('[data-ship][aria-pressed=true] > .focus-ring'));
});

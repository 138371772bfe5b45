import type { Page } from '@playwright/test';
import { blue, chart, red } from '../support/battle.js';
import { SEED } from '../support/seed.js';
import { button, choose, openGame } from './battle.js';
import { clumsyThumb } from './clumsy-thumb.js';
import { SCREENS, visit } from './screens.js';
import { PHONE, test, wide } from './support.js';
import { tableOn } from './table-support.js';

test.use(PHONE);

const ships = () => [blue('A', 10, 10), blue('C', 10, 20), red('B', 16, 10), red('D', 16, 20)];

/** Every screen's first page, and the places where most is typed, which a short walk would seldom reach. */
const STARTS: Record<string, (page: Page) => Promise<void>> = {
  ...Object.fromEntries(SCREENS.map((screen) => [screen || 'home', (page) => visit(page, screen)])),
  'a new game at the Table': (page) => tableOn(page).startGame(['Brig'], ['Brig']),
  'a game at the Table': (page) => tableOn(page).load(ships()),
  'a shot at the Table': async (page) => {
    const table = tableOn(page);
    await table.load(ships());
    await table.pick('A');
    await table.tap(/^Port/, 'B', /^3–/, 'Enter faces');
  },
  'a battle with real dice': async (page) => {
    await openGame(
      page,
      chart([blue('A', 10, 10), red('B', 17, 12.5, { sails: 'anchored', heading: 90 })]).game,
    );
    await choose(page, 'Dice', 'Real ones');
  },
  'a new fleet': async (page) => {
    await visit(page, 'fleets');
    await button(page, 'New fleet').click();
  },
  'a scenario of one’s own': async (page) => {
    await visit(page, 'scenarios');
    await page.getByText('New scenario').click();
  },
  'checking the rules': (page) => visit(page, 'rules/check'),
};

test('a short clumsy walk over every screen gives no order twice and loses no draft', async ({ page }) => {
  const walk = await clumsyThumb(page, `short ${SEED}`);
  for (const screen of SCREENS) {
    await visit(page, screen);
    await walk(1);
  }
  await STARTS['a new game at the Table'](page);
  await walk(3);
  await STARTS['a shot at the Table'](page);
  await walk(6);
});

for (const [name, start] of Object.entries(STARTS)) {
  test(`a long clumsy walk from ${name}`, wide, async ({ page }) => {
    await start(page);
    const walk = await clumsyThumb(page, `${name} ${SEED}`);
    await walk(20);
  });
}

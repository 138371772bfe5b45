import { blue, chart, red } from '../support/battle.js';
import { button, openGame, order, showLog } from './battle.js';
import { expect, expectAccessible, PHONE, test } from './support.js';
import { tableOn } from './table-support.js';

test.use(PHONE);

const TERMS = { rules: { 'ammunition.enabled': true } };
const VICTORY = { nation: 'britain', abilities: ['victory', 'nelson'] };

test('at the Table: chain shot with the players’ own word, a question, a second throw and a marker', async ({
  page,
}) => {
  const table = tableOn(page);
  const ships = [
    blue('Victory', 0, 0, VICTORY),
    blue('Lion', 0, 0, { nation: 'britain' }),
    red('Bellerophon', 0, 0, { abilities: ['bellerophon'] }),
  ];
  await table.load(ships, TERMS);

  await test.step('the shot takes ammunition, a modifier and a die, and keeps them through a reload', async () => {
    await table.pick('Victory');
    await table.tap(/^Port/, /^Chain shot/, /^3–10/);
    await expect(table.number).toHaveText('Number to hit: 4');
    await table.tap(/^Your own modifier/, 'To hit: 1 more', 'One more die: Heavy guns');
    await page.reload();
    await expect(table.number).toHaveText('Number to hit: 5');
    await table.tap('Enter faces');
    await table.roll('Light guns', 9);
    await table.roll('Heavy guns', 4, 4, 9);
    await expect(table.sheet).toContainText('Roll 1 D10 again');
    await table.answer('9');
    await table.roll('Bellerophon · Cancelling hits', 5, 1);
    await table.hasPoints('Bellerophon', 34);
  });

  await test.step('none of it carries over', async () => {
    await table.tap(/^Starboard/, /^3–8/);
    await expect(table.number).toHaveText('Number to hit: 6');
    await table.tap('Back');
  });

  await test.step('a test asks about reach, takes a modifier, and may always be rolled again', async () => {
    await table.pick('Lion');
    await table.tap('More…');
    await table.answer(/^Skill test 5\+/, 'Yes', 'Your own modifier: 1 less');
    await page.reload();
    await expect(table.sheet).toContainText('Nelson +1');
    await expect(table.sheet).toContainText('The players’ own −1');
    await expectAccessible(page);
    await table.answer('Go on');
    await table.roll('Skill test', 3);
    await expect(table.panel).toContainText('Lion may roll again (Britain)');
    await table.tap('Always roll again');
    await table.roll('Skill test', 4);
    await expect(table.panel).toContainText('Britain (no use left)');
  });

  await test.step('her card changes that answer, and takes a marker', async () => {
    await table.tap('More…');
    await table.answer('Abilities and markers');
    await expect(table.sheet.getByRole('radio', { name: 'Always' })).toBeChecked();
    await table.sheet.getByRole('switch', { name: /^Entangled/ }).click();
    await expect(table.sheet.getByRole('switch', { name: /^Entangled/ })).toBeChecked();
    await page.keyboard.press('Escape');
    await expect(table.card('Lion')).toContainText('Entangled');
  });

  await test.step('the game’s reference sheet has its ammunition and abilities', async () => {
    await button(page, 'This game').click();
    await table.answer('Reference sheet');
    await expect(page.locator('.reference-list')).toContainText([/Chain shot/, /Nelson \(Victory\)/]);
  });
});

test('on the chart: she loads chain for the next turn, and fires with the players’ own modifier', async ({
  page,
}) => {
  const ships = [
    blue('Victory', 10, 10, VICTORY),
    red('Bellerophon', 15, 10, { abilities: ['bellerophon'] }),
  ];
  await openGame(page, chart(ships, TERMS).game);
  await button(page, 'Ammunition').click();
  await order(
    page,
    page.getByRole('group', { name: 'Port', exact: true }).getByRole('button', { name: /^Chain/ }),
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Done' }).click();
  await page.locator('.offer-head').first().click();
  await button(page, /^Your own modifier/).click();
  await button(page, 'To hit: 1 more').click();
  await order(page);
  const log = await showLog(page);
  await expect(log).toContainText('loads her port guns for the next turn: Chain shot');
  await expect(log).toContainText('The players’ own');
});

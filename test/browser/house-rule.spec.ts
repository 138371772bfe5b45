import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { ROOT } from '../../scripts/root.js';
import { readRecord } from '../../src/files/record/record.js';
import { change, press, valueOf } from './rules-support.js';
import { DESKTOP, expect, test } from './support.js';
import { tableOn } from './table-support.js';

test.use(DESKTOP);

/** A frigate's light gun and two heavy guns bear on another at 12 UD. */
const LONG_SHOT = `ships:
  - { id: Minerva, side: blue, class: 5th-rate, x: 0, y: 0, heading: 0 }
  - { id: Furet, side: red, class: 5th-rate, x: 13, y: 0, heading: 0 }
shot: { by: Minerva, from: starboard }`;

async function longShotAtTheTable(page: Page) {
  const table = tableOn(page);
  await table.pick('5th Rate A');
  await table.tap(/^Port/, /^10–14/);
  return table.number;
}

test('a new long-range modifier reaches the Table, the chart, the odds, the sheet and the command, and no saved game', async ({
  page,
}, { outputDir }) => {
  const table = tableOn(page);
  const number = page.locator('.to-hit-number');
  const chance = page.locator('.figure-list > div', { hasText: 'At least one hit' }).locator('dd');
  await table.startGame(['5th Rate'], ['5th Rate']);
  await table.start();
  const savedGame = page.url();

  await page.goto('#/gunnery');
  await page.getByRole('radio', { name: 'Situation' }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'long.yaml', mimeType: 'text/plain', buffer: Buffer.from(LONG_SHOT) });
  await page.getByRole('radio', { name: 'Shot', exact: true }).click();
  await expect(number).toHaveText('Number to hit: 4');
  // Three dice: 1 − 0.6³, and below 1 − 0.8³.
  await expect(chance).toHaveText('78.4%');

  await page.goto('#/rules/edit');
  await change(page, 'toHit.longRange', '-3');

  await page.goto('#/gunnery');
  await expect(number).toHaveText('Number to hit: 2');
  await expect(chance).toHaveText('48.8%');

  await table.startGame(['5th Rate'], ['5th Rate']);
  await table.start();
  await expect(await longShotAtTheTable(page)).toHaveText('Number to hit: 2');

  await page.goto('#/battle/solo');
  await press(page, 'This game');
  const [record] = await Promise.all([page.waitForEvent('download'), press(page, 'Export the record')]);
  expect(readRecord(readFileSync(await record.path())).record.ruleset.rules.toHit.longRange).toBe(-3);

  await page.goto('#/rules/sheet');
  await page.emulateMedia({ media: 'print' });
  await expect(valueOf(page, 'toHit.longRange')).toHaveText('−3‡');
  await expect(valueOf(page, 'toHit.longRange')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });

  await page.goto('#/rules/sets');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
  await file.saveAs(join(outputDir, 'ours.yaml'));
  writeFileSync(join(outputDir, 'long.yaml'), LONG_SHOT);
  const command = [
    join(ROOT, 'bin', 'bordada.js'),
    'shot',
    'long.yaml',
    '--rules',
    'ours.yaml',
    '--lang',
    'en',
  ];
  const printed = execFileSync(process.execPath, command, { cwd: outputDir, encoding: 'utf8' });
  expect(printed).toMatch(/−3 +Long range +house rule\s+= 2 +Number to hit/);
  expect(printed).toContain('48.8%');

  await page.goto(savedGame);
  await page.reload();
  await expect(await longShotAtTheTable(page)).toHaveText('Number to hit: 4');
});

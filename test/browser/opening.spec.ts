import { readFileSync } from 'node:fs';
import { writeRecord } from '../../src/files/record/record.js';
import { blue, chart, FAR } from '../support/battle.js';
import { expect, test } from './support.js';

const FILES = [
  ['a fleet', 'rules', 'Nome;Classe\nLebre;Brigue', /#\/fleets\/\w+$/],
  [
    'a scenario',
    'fleets',
    readFileSync('src/files/scenarios/brig-duel.yaml', 'utf8'),
    /#\/scenarios\/edit\//,
  ],
  ['a record', 'scenarios', writeRecord(chart([blue('A', 10, 10), FAR]).game.record), /#\/battle\/game\//],
  [
    'a situation',
    'table',
    'ships: [{ id: A, side: x, class: brig, x: 0, y: 0, heading: 0 }]\nshot: { by: A, from: port }',
    /#\/gunnery$/,
  ],
  ['a ruleset', '', 'toHit.longRange: -2', /#\/rules\/sets$/],
] as const;

test('any file dropped on any screen goes to its own', async ({ page }) => {
  for (const [kind, screen, text, address] of FILES) {
    await test.step(kind, async () => {
      await page.goto(`/#/${screen}`);
      const dataTransfer = await page.evaluateHandle((content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], 'ours.txt'));
        return transfer;
      }, text);
      await page.dispatchEvent('main', 'drop', { dataTransfer });
      await expect(page).toHaveURL(address);
    });
  }
  await expect(page.getByRole('dialog', { name: 'Play by “ours”?' })).toBeVisible();
});

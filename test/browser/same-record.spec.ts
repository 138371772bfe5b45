import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BIN, ROOT } from '../../scripts/root.js';
import { expect, test } from './support.js';

const SEED = 'São Vicente';
const GAMES = [
  ['frigate-duel', 'expert,expert'],
  ['convoy', 'expert,plain'],
  ['bombardment', 'expert,random'],
  ['skirmish', 'random,random'],
  ['line-of-battle', 'plain,plain'],
  ['trafalgar', 'plain,random'],
];

async function engineScript() {
  const lib = {
    entry: join(ROOT, 'test', 'browser', 'same-record.engine.ts'),
    formats: ['iife'],
    name: 'engine',
  };
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  return output[0].code;
}

test('one seed gives the same record, byte for byte, in Node and in Chromium', async ({ page }, testInfo) => {
  await page.addScriptTag({ content: await engineScript() });
  for (const [scenario, captains] of GAMES) {
    const folder = testInfo.outputPath(scenario);
    const options = ['--games', '1', '--seed', SEED, '--captains', captains, '--record', folder];
    execFileSync(process.execPath, [BIN, 'simulate', scenario, ...options]);
    const inNode = readFileSync(join(folder, 'game-000000.json'), 'utf8').split('\n');
    const inChromium = await page.evaluate(
      (game) => window.engine.recordOf(...game),
      [scenario, captains.split(','), SEED],
    );
    expect(inNode.at(-6), scenario).toContain('"type":"ended"');
    expect(inChromium.split('\n'), scenario).toEqual(inNode);
  }
});

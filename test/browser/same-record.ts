import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { BIN, ROOT } from '../../scripts/root.js';
import { expect } from './support.js';

export const SEED = 'São Vicente';
export const GAMES = [
  ['frigate-duel', 'expert,expert'],
  ['convoy', 'expert,plain'],
  ['bombardment', 'expert,random'],
  ['skirmish', 'random,random'],
  ['line-of-battle', 'plain,plain'],
  ['trafalgar', 'plain,random'],
];

export async function engineScript() {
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

/** The lines of a whole game's record, as the command writes it. */
export function recordInNode(scenario: string, captains: string, folder: string) {
  const options = ['--games', '1', '--seed', SEED, '--captains', captains, '--record', folder];
  execFileSync(process.execPath, [BIN, 'simulate', scenario, ...options]);
  const lines = readFileSync(join(folder, 'game-000000.json'), 'utf8').split('\n');
  expect(lines.at(-6), scenario).toContain('"type":"ended"');
  return lines;
}

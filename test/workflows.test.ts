import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/root.js';
import { lacks } from './support/wide.js';

const FOLDER = join(ROOT, '.github', 'workflows');

test.skipIf(lacks('actionlint')).each(readdirSync(FOLDER))('actionlint finds no fault in %s', (name) => {
  const { status, stdout, stderr } = spawnSync('actionlint', [join(FOLDER, name)], { encoding: 'utf8' });
  expect({ status, faults: stdout + stderr }).toEqual({ status: 0, faults: '' });
});

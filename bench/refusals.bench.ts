// The whole command, from its start to its refusal of a file made to exhaust it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { BOMBS } from '../test/support/fleets.js';
import { report } from './report.js';

const RUNS = 5;

buildOrFail('cli');
const folder = mkdtempSync(join(tmpdir(), 'bordada-'));
const [file, gauge] = [join(folder, 'file'), join(folder, 'gauge.cjs')];
writeFileSync(
  gauge,
  "process.on('exit', () => process.stdout.write(String(process.resourceUsage().maxRSS)));",
);

function refuse(says: RegExp) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['-r', gauge, BIN, 'fleet', file, '--lang', 'en'],
    { encoding: 'utf8' },
  );
  const seconds = (performance.now() - start) / 1000;
  assert.equal(status, 2);
  assert.match(stderr, says);
  return { seconds, megabytes: (Number(stdout) * 1024) / 1e6 };
}

try {
  for (const [what, [make, says]] of Object.entries(BOMBS)) {
    writeFileSync(file, make());
    const runs = Array.from({ length: RUNS }, () => refuse(says));
    report(
      `Refusing ${what}`,
      { value: Math.min(...runs.map((run) => run.seconds)), unit: 's' },
      { atMost: 1 },
    );
    report(
      'Its peak memory',
      { value: Math.max(...runs.map((run) => run.megabytes)), unit: 'MB' },
      { atMost: 200 },
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}

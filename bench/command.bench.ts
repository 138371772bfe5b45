import { execFileSync } from 'node:child_process';
import { BIN, ROOT } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { race } from './race.js';
import { report } from './report.js';

buildOrFail('cli');

const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: ROOT });

const times = race({
  ours: () => node(BIN, 'shot', 'examples/broadside.yaml'),
  theirs: () => node('-e', '0'),
});
report(
  'bordada shot on one file',
  { value: times.ours, unit: 's' },
  { peer: 'node -e 0', theirs: times.theirs, timesAsMuch: 4 },
);

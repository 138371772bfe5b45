import { execFileSync } from 'node:child_process';
import { BIN, ROOT } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { race } from './race.js';
import { report } from './report.js';

buildOrFail('cli');

// A variable such as NODE_EXTRA_CA_CERTS slows every start, which would flatter the ratio.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));
const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: ROOT, env });

const times = race({
  ours: () => node(BIN, 'shot', 'examples/broadside.yaml'),
  theirs: () => node('-e', '0'),
});
report(
  'bordada shot on one file',
  { value: times.ours, unit: 's' },
  { peer: 'node -e 0', theirs: times.theirs, timesAsMuch: 4 },
);

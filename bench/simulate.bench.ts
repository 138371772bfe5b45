import { spawnSync } from 'node:child_process';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { report } from './report.js';

const GAMES = 4000;
const ROUNDS = 2;
/** Workers load it too, but only the main thread knows the end. */
const USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

buildOrFail('cli');

/** The whole command, from start to exit. */
function simulate(games: number, workers: number) {
  const options = `line-of-battle --captains plain --seed bench --json --games ${games} --workers ${workers}`;
  const args = [
    '--import',
    `data:text/javascript,${encodeURIComponent(USAGE)}`,
    BIN,
    'simulate',
    ...options.split(' '),
  ];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const seconds = (performance.now() - start) / 1000;
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { seconds, busy: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6, stdout };
}

const best = { one: Infinity, two: Infinity, oneCore: Infinity };
for (let round = 0; round < ROUNDS; round++) {
  const [one, two] = [simulate(GAMES, 1), simulate(GAMES, 2)];
  if (one.stdout !== two.stdout) throw new Error('the number of workers changed the results');
  best.one = Math.min(best.one, one.seconds);
  best.two = Math.min(best.two, two.seconds);
  best.oneCore = Math.min(best.oneCore, one.busy);
}
report(
  `${GAMES} games of line-of-battle on two workers`,
  { value: best.two, unit: 's' },
  { peer: 'on one', theirs: best.one, timesAsFast: 1.7 },
);
// One worker's compiler and collector borrow the second core.
report(
  'The same',
  { value: best.two, unit: 's' },
  { peer: "one worker's processor time", theirs: best.oneCore },
);

report(
  'peak memory for 10,000 games',
  { value: simulate(10_000, 2).megabytes, unit: 'MB' },
  { peer: 'for 1,000', theirs: simulate(1000, 2).megabytes, timesAsMuch: 1.2 },
);

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BIN } from '../scripts/root.js';
import { buildOrFail } from '../scripts/run.js';
import { report } from './report.js';

const GAMES = 4000;
const ROUNDS = 3;
/** Workers load it too, but only the main thread knows the end. */
const USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

buildOrFail('cli');

/** The whole command, from start to exit. */
async function simulate(games: number, workers: number, from = 0) {
  const options = `line-of-battle --captains plain --seed bench --json --from ${from} --games ${games} --workers ${workers}`;
  const args = [
    '--import',
    `data:text/javascript,${encodeURIComponent(USAGE)}`,
    BIN,
    'simulate',
    ...options.split(' '),
  ];
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const seconds = (performance.now() - start) / 1000;
  const { maxRSS } = JSON.parse(stderr) as NodeJS.ResourceUsage;
  return { seconds, megabytes: (maxRSS * 1024) / 1e6, stdout };
}

const best = { one: Infinity, two: Infinity, apart: Infinity };
for (let round = 0; round < ROUNDS; round++) {
  const [one, two] = [await simulate(GAMES, 1), await simulate(GAMES, 2)];
  if (one.stdout !== two.stdout) throw new Error('the number of workers changed the results');
  const halves = await Promise.all([0, GAMES / 2].map((from) => simulate(GAMES / 2, 1, from)));
  best.one = Math.min(best.one, one.seconds);
  best.two = Math.min(best.two, two.seconds);
  best.apart = Math.min(best.apart, Math.max(...halves.map(({ seconds }) => seconds)));
}
const twoWorkers = { value: best.two, unit: 's' };
report(`${GAMES} games of line-of-battle on two workers`, twoWorkers, { peer: 'on one', theirs: best.one });
// Two cores seldom give twice what one does; two processes show what these can give.
report('The same', twoWorkers, { peer: 'in two processes', theirs: best.apart, timesAsFast: 0.9 });

report(
  'Peak memory for 10,000 games',
  { value: (await simulate(10_000, 2)).megabytes, unit: 'MB' },
  { peer: 'for 1,000', theirs: (await simulate(1000, 2)).megabytes, timesAsMuch: 1.2 },
);

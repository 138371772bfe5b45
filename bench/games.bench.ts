import { playSlice } from '../src/simulation/study.js';
import { studyOf } from './matches.js';
import { report } from './report.js';

const GAMES = 300;
const ROUNDS = 5;

const study = studyOf('line-of-battle', 'plain', 'plain');
let best = Infinity;
for (let round = 0; round < ROUNDS; round++) {
  // Processor time counts the collector's and the compiler's threads too, as one core would have to.
  const start = process.cpuUsage();
  playSlice(study, { from: round * GAMES, games: GAMES });
  const { user, system } = process.cpuUsage(start);
  best = Math.min(best, (user + system) / 1e6);
}
report(
  'Games of line-of-battle, plain against plain, on one core',
  { value: GAMES / best, unit: 'a second' },
  { atLeast: 200 },
);

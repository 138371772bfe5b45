import { readRuleset } from '../src/files/ruleset.js';
import { playSlice, type Study } from '../src/simulation/study.js';
import { studyOf } from './matches.js';
import { report } from './report.js';

const GAMES = 150;
const ROUNDS = 5;

// One of each cost: a condition, a reach that is measured, and dice that depend on each other.
const ruleset = readRuleset(`
abilities:
  gunners: { effects: [{ toHit: 1, when: { band: long } }] }
  admiral: { effects: [{ test: 1, reach: 8 }] }
  layers: { effects: [{ rerollMisses: 1 }] }
`);

const plain = studyOf('line-of-battle', 'plain', 'plain');
const ships = plain.setup.ships.map((ship) => ({ ...ship, abilities: ['gunners', 'admiral', 'layers'] }));
const gifted: Study = { ...plain, ruleset, setup: { ...plain.setup, ships } };

function secondsAGame(study: Study, round: number): number {
  const start = process.cpuUsage();
  playSlice(study, { from: round * GAMES, games: GAMES });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6 / GAMES;
}

let [without, withThree] = [Infinity, Infinity];
for (let round = 0; round < ROUNDS; round++) {
  without = Math.min(without, secondsAGame(plain, round));
  withThree = Math.min(withThree, secondsAGame(gifted, round));
}
report(
  'A game of line-of-battle with three abilities on every ship',
  { value: withThree, unit: 's' },
  { peer: 'with none', theirs: without, timesAsFast: 0.5 },
);

// A thousand ships that crowd together as the battle goes on. Time should follow the orders.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../scripts/root.js';
import { readScenario } from '../src/files/scenario.js';
import { playGame } from '../src/simulation/game.js';
import { SEED } from './matches.js';
import { report } from './report.js';

const { ruleset, setup } = readScenario(
  readFileSync(join(ROOT, 'test/fixtures/battles/thousand-ships.json')),
);

/** In seconds of processor time. */
function timeOfOrder(lastTurn: number) {
  let orders = 0;
  const start = process.cpuUsage();
  playGame(
    { ruleset, setup: { ...setup, lastTurn }, captains: ['plain', 'plain'], seed: SEED },
    0,
    () => orders++,
  );
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6 / orders;
}

timeOfOrder(3);
report(
  'An order among 1,000 ships, over 30 turns',
  { value: timeOfOrder(30), unit: 's' },
  { peer: 'over 12', theirs: timeOfOrder(12), timesAsMuch: 1.5 },
);

import type { BattleRecord } from '../src/battle/record.js';
import { readRecord, writeRecord } from '../src/files/record/record.js';
import { builtInSetup } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { recordGame } from '../src/simulation/game.js';
import { race } from './race.js';
import { report } from './report.js';

const ORDERS = 10_000;

/** Trafalgar between captains who fight, in ships that last long enough. */
function longRecord(): BattleRecord {
  const usual = builtInSetup('trafalgar');
  const setup = {
    ...usual,
    lastTurn: 60,
    ships: usual.ships.map((ship) => ({ ...ship, points: 10 * ship.points })),
  };
  const { record } = recordGame(
    { ruleset: DEFAULT_RULESET, setup, captains: ['plain', 'plain'], seed: 'bench' },
    0,
  );
  return { ...record, entries: record.entries.slice(0, ORDERS) };
}

const bytes = new TextEncoder().encode(writeRecord(longRecord()));
const what = `a record of ${ORDERS.toLocaleString('en-GB')} orders (${(bytes.length / 1e6).toFixed(1)} MB)`;

const start = performance.now();
const { record } = readRecord(bytes);
const first = (performance.now() - start) / 1000;
if (record.entries.length !== ORDERS) throw new Error(`the game ended after ${record.entries.length} orders`);

const times = race({
  ours: () => readRecord(bytes),
  theirs: () => JSON.parse(new TextDecoder().decode(bytes)),
});
const parsing = { peer: 'JSON.parse of the same bytes', theirs: times.theirs };
report(`Opening ${what}`, { value: times.ours, unit: 's' }, { ...parsing, timesAsMuch: 2.17 });
report('The same, the first time', { value: first, unit: 's' }, parsing);

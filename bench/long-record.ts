import type { BattleRecord } from '../src/battle/record.js';
import { builtInSetup } from '../src/files/scenarios.js';
import { amend, DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { recordGame } from '../src/simulation/game.js';

/** An explosion sinks a ship whatever her points, and would end the game too soon. */
const RULESET = amend(DEFAULT_RULESET, { 'fire.explosion': false });

/** The first orders of Trafalgar between captains who fight, in ships that last. */
export function longRecord(orders: number): BattleRecord {
  const usual = builtInSetup('trafalgar');
  const stoutness = Math.ceil(10 * (orders / 10_000) ** 2);
  const setup = {
    ...usual,
    lastTurn: Math.ceil(orders / 100),
    ships: usual.ships.map((ship) => ({ ...ship, points: stoutness * ship.points })),
  };
  const { record } = recordGame({ ruleset: RULESET, setup, captains: ['plain', 'plain'], seed: 'bench' }, 0);
  if (record.entries.length <= orders)
    throw new Error(`The game ended after ${record.entries.length} orders.`);
  return { ...record, entries: record.entries.slice(0, orders) };
}

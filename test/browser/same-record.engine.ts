// Bundled by same-record.ts, and run in the browser.
import { readRecord, writeRecord } from '../../src/files/record/record.js';
import { builtInSetup } from '../../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../../src/rules/ruleset.js';
import { recordGame } from '../../src/simulation/game.js';

export function recordOf(scenario, captains, seed) {
  const { record } = recordGame(
    { ruleset: DEFAULT_RULESET, setup: builtInSetup(scenario), captains, seed },
    0,
  );
  return writeRecord(readRecord(writeRecord(record)).record);
}

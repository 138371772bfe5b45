import type { CaptainName } from '../src/captain/captains.js';
import { builtInSetup, type ScenarioName } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { playSlice, type Study } from '../src/simulation/study.js';
import { summaryOf } from '../src/simulation/summary.js';

/** No captain and no scenario was tuned on this seed. */
export const SEED = 'bench';

export function studyOf(name: ScenarioName, ...captains: [CaptainName, CaptainName]): Study {
  return { ruleset: DEFAULT_RULESET, setup: builtInSetup(name), captains, seed: SEED, against: null };
}

export function summarise(study: Study, games: number) {
  return summaryOf(study, playSlice(study, { from: 0, games }));
}

export const percent = (wins: number, games: number) => ({ value: (100 * wins) / games, unit: '%' });

import { FileError } from '../../files/file-error.js';
import { draftFrom, readScenario, scenarioData, scenarioFrom, type Scenario } from '../../files/scenario.js';
import { isScenarioName, SCENARIO_FILES } from '../../files/scenarios.js';
import { sourceOf } from '../../files/source.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { createCollection, type Saved } from '../storage/collection.js';

export type SavedScenario = Saved<'scenario', Scenario>;

/** The player's own, each kept as its file's data, with only the rules that it carries itself. */
export const scenarios = createCollection<'scenario', Scenario>('scenario', {
  write: scenarioData,
  read: (data) => draftFrom(sourceOf(data)),
});

/** A scenario's own rules laid over `base`, as `bordada simulate --rules` lays them. */
export function draftUnder(scenario: Scenario, base: Ruleset): Scenario {
  return draftFrom(sourceOf(scenarioData(scenario)), base);
}

/** By a built-in name or the id of one's own: ready to play, or why it is not. Null if there is none. */
export function scenarioUnder(id: string, base: Ruleset): Scenario | FileError | null {
  try {
    if (isScenarioName(id)) {
      const scenario = readScenario(SCENARIO_FILES[id], base);
      return { ...scenario, setup: { ...scenario.setup, name: id } };
    }
    const saved = scenarios.find(id);
    return saved && scenarioFrom(sourceOf(scenarioData(saved.scenario)), base);
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

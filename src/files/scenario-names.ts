/** The built-in scenarios, from the shortest game to the longest. Apart from their data, so that a list loads no reader. */
export const SCENARIO_NAMES = [
  'brig-duel',
  'frigate-duel',
  'convoy',
  'skirmish',
  'bombardment',
  'line-of-battle',
  'trafalgar',
] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

export function isScenarioName(name: string): name is ScenarioName {
  return SCENARIO_NAMES.some((each) => each === name);
}

import type { Mode } from '../../battle/setup.js';
import { SCENARIO_NAMES } from '../../files/scenario-names.js';
import { scenarioTitle } from '../../text/scenarios.js';
import { gameWords } from '../../text/screens/game.js';
import type { Language } from '../../text/wording.js';

export const SCREEN_OF = { chart: 'battle', table: 'table' } as const satisfies Record<Mode, string>;

export function gamePath(mode: Mode, id: string): string {
  return `${SCREEN_OF[mode]}/game/${id}`;
}

export function gameTitle(language: Language, { mode, name }: { mode: Mode; name: string }): string {
  const builtIn = SCENARIO_NAMES.find((each) => each === name);
  if (builtIn !== undefined) return scenarioTitle(language, builtIn);
  return name === '' ? gameWords(language)(`mode.${mode}`) : name;
}

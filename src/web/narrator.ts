import type { Ruleset } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import type { Narrator } from '../text/shot/narrator.js';
import { namesOf } from '../text/names.js';
import { useSettings } from './settings.js';

/** What explanations and overlays need, in the player's language and unit. */
export function useNarrator(ruleset: Ruleset, ships: readonly Ship[]): Narrator {
  const { language, unit } = useSettings();
  return { language, unit, ruleset, ships, nameOf: namesOf(ships) };
}

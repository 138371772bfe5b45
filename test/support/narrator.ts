import type { Scene } from '../../src/rules/placing.js';
import { amend, DEFAULT_RULESET, differences } from '../../src/rules/ruleset.js';
import type { Narrator } from '../../src/text/shot/summary.js';
import { namesOf } from '../../src/text/names.js';
import type { Language } from '../../src/text/wording.js';

/** Explains what happens on a table; any rule changed there is a house rule. */
export function narratorOf({ rules, ships }: Scene, language: Language = 'en'): Narrator {
  const ruleset = amend(DEFAULT_RULESET, differences({ ...DEFAULT_RULESET, rules }));
  return { language, ruleset, ships, nameOf: namesOf(ships) };
}

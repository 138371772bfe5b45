import type { Ruleset } from '../../../rules/ruleset.js';
import { rulesWords } from '../../../text/screens/rules.js';
import type { Language } from '../../../text/wording.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { addRuleset, idInForce, replaceRuleset, savedRulesets } from '../../rulesets/store.js';
import { settings } from '../../settings.js';

export function nameOf(language: Language, { name }: Pick<Ruleset, 'name'>): string {
  return name === '' ? rulesWords(language)('default') : name;
}

/** The default is never changed: the first change to it starts a ruleset of the player's own. */
export function changeInForce(change: (ruleset: Ruleset) => Ruleset): void {
  const inForce = savedRulesets.find(idInForce.get() ?? '');
  const changed = change(rulesetInForce.get());
  if (inForce === null) addRuleset({ ...changed, name: rulesWords(settings.get().language)('ours') });
  else replaceRuleset(inForce.id, changed);
}

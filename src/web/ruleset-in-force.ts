import { DEFAULT_RULESET, type Ruleset } from '../rules/ruleset.js';
import { idInForce, savedRulesets } from './rulesets/store.js';
import { createStore } from './store.js';

function chosen(): Ruleset {
  return savedRulesets.find(idInForce.get() ?? '')?.ruleset ?? DEFAULT_RULESET;
}

/** The ruleset that new situations and games start from. It is changed through rulesets/store.ts. */
export const rulesetInForce = createStore(chosen());
for (const source of [idInForce, savedRulesets.all]) source.watch(() => rulesetInForce.set(chosen()));

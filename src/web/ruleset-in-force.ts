import { DEFAULT_RULESET, type Ruleset } from '../rules/ruleset.js';
import { shelf } from './rulesets/shelf.js';
import { rulesetOf } from './rulesets/stored.js';
import { createStore } from './store.js';

function chosen(): Ruleset {
  const { inForce, rulesets } = shelf.get();
  const kept = rulesets.find(({ id }) => id === inForce);
  return kept ? rulesetOf(kept) : DEFAULT_RULESET;
}

/** The ruleset that new situations and games start from. It is changed through rulesets/shelf.ts. */
export const rulesetInForce = createStore(chosen());
shelf.watch(() => rulesetInForce.set(chosen()));

import { DEFAULT_RULESET, type Ruleset } from '../rules/ruleset.js';
import { createStore } from './store.js';

/** The ruleset that new situations and games start from. */
export const rulesetInForce = createStore<Ruleset>(DEFAULT_RULESET);

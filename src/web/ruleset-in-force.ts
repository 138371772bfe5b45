import { DEFAULT_RULESET } from '../rules/ruleset.js';
import { createStore } from './store.js';

/** The ruleset that new situations and games start from. rulesets/store.ts sets it. */
export const rulesetInForce = createStore(DEFAULT_RULESET);

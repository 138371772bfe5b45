import { idsOf, watchKeys } from '../storage/items.js';

/** Puts the player's ruleset in force. Its reader is heavy, so it is fetched only by those who have one. */
export async function loadRulesets(): Promise<void> {
  if (idsOf('ruleset').length > 0) await import('./store.js');
}

// Another tab may save the first. If the reader cannot be fetched, the next screen says so.
watchKeys(() => void loadRulesets().catch(() => undefined));

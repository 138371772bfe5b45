import { readRuleset } from '../../../files/ruleset.js';
import { rulesWords } from '../../../text/screens/rules.js';
import type { Received } from '../../open/received.js';
import { settings } from '../../settings.js';
import { address, navigate } from '../../shell/router.js';
import { offer } from './offer.js';

/** A link stays in the address until its offer is answered, so that a reload asks again. */
export function receive({ bytes, name }: Received): void {
  const ruleset = readRuleset(bytes);
  offer.set({ ...ruleset, name: ruleset.name || name || rulesWords(settings.get().language)('received') });
  if (!address.get().startsWith('rules')) navigate('rules/sets');
}

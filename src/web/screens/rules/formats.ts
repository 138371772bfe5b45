// The writers are heavy, so they are fetched when first needed.
export { packLink } from '../../../files/link.js';
export { writeRuleset } from '../../../files/ruleset.js';

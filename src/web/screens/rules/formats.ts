// The readers and writers are heavy, so they are fetched when first needed.
export { FileError } from '../../../files/file-error.js';
export { packLink, unpackLink } from '../../../files/link.js';
export { readRuleset, writeRuleset } from '../../../files/ruleset.js';
export { describeFileError } from '../../../text/file-errors.js';

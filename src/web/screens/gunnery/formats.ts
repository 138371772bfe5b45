// The readers and writers are as heavy as the rest of the page, so they are fetched when first needed.
export { FileError } from '../../../files/file-error.js';
export { situationFromLink, situationToLink } from '../../../files/link.js';
export { readSituation, writeSituation } from '../../../files/situation.js';
export { describeFileError } from '../../../text/file-errors.js';

// The readers and writers are as heavy as the rest of the page, so they are fetched when first needed.
export { situationFromLink, situationToLink } from '../../../files/link.js';
export { writeSituation } from '../../../files/situation.js';

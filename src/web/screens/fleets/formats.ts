// Loaded only when a fleet is imported or shared: the readers outweigh the screen.
import example from '../../../../examples/fleets/channel.yaml?raw';
import exemplo from '../../../../examples/fleets/barra.csv?raw';
import { writeSheet } from '../../../files/csv/write.js';
import type { Input } from '../../../files/decode.js';
import { FileError } from '../../../files/file-error.js';
import type { Reading } from '../../../files/fleet/problem.js';
import { fleetFromLink, readFleet } from '../../../files/fleet/read.js';
import type { Fleet } from '../../../rules/fleet.js';
import { describeFileError } from '../../../text/file-errors.js';
import { SHEET_WORDS, sheetWords } from '../../../text/fleet/spreadsheet.js';
import type { Language } from '../../../text/wording.js';
import { rulesetInForce } from '../../ruleset-in-force.js';

export { fleetToLink, writeFleet } from '../../../files/fleet/own.js';

export type FleetImport = Reading | { readonly refusal: (language: Language) => string };

function attempt(read: () => Reading, file = ''): FleetImport {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { refusal: (language) => describeFileError(error, language, file) };
  }
}

export function fromFile(input: Input, file?: string): FleetImport {
  return attempt(() => readFleet(input, { rules: rulesetInForce.get().rules, words: SHEET_WORDS }), file);
}

export function fromLink(link: string): FleetImport {
  return attempt(() => fleetFromLink(link, rulesetInForce.get().rules));
}

export function fromExample(language: Language): FleetImport {
  return fromFile(language === 'pt' ? exemplo : example);
}

export function toSheet(fleet: Fleet, language: Language): string {
  return writeSheet(fleet, sheetWords(language));
}

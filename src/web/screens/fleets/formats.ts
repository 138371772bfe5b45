// Loaded only when a fleet is shared: the writers outweigh the screen.
import { writeSheet } from '../../../files/spreadsheet/write.js';
import type { Fleet } from '../../../rules/fleet.js';
import { sheetWords } from '../../../text/fleet/spreadsheet.js';
import type { Language } from '../../../text/wording.js';
import { rulesetInForce } from '../../ruleset-in-force.js';

export { fleetToLink, writeFleet } from '../../../files/fleet/own.js';

export function toSheet(fleet: Fleet, language: Language): string {
  return writeSheet(fleet, sheetWords(language), rulesetInForce.get().rules);
}

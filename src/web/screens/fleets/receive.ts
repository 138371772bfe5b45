import { readFleet } from '../../../files/fleet/read.js';
import { SHEET_WORDS } from '../../../text/fleet/spreadsheet.js';
import { fleets } from '../../fleets/store.js';
import type { Received } from '../../open/received.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { navigate } from '../../shell/router.js';
import { sameData } from '../../storage/merge.js';
import { latestImport } from './import-report.js';

export function receive({ bytes, name, replace }: Received): void {
  const reading = readFleet(bytes, { rules: rulesetInForce.get().rules, words: SHEET_WORDS });
  const fleet = { ...reading.fleet, name: reading.fleet.name || name };
  // A link in a chat is opened again and again.
  const known = fleets.all.get().find((each) => sameData(each.fleet, fleet));
  const { id } = known ?? fleets.save(fleet);
  latestImport.set({ ...reading, fleet, id, known: known !== undefined });
  navigate(`fleets/${id}`, { replace });
}

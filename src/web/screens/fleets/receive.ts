import { openFleetFile } from '../../../files/fleet/read.js';
import { SHEET_WORDS } from '../../../text/fleet/spreadsheet.js';
import type { Received } from '../../open/received.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { navigate } from '../../shell/router.js';
import { writeDraft } from '../../ui/draft.js';
import { saveAndShow, SPREADSHEET_DRAFT, type SpreadsheetDraft } from './importing.js';

export function receive({ bytes, name, replace }: Received): void {
  const opened = openFleetFile(bytes, { rules: rulesetInForce.get().rules, words: SHEET_WORDS });
  const { remarks } = opened;
  if ('fleet' in opened)
    return saveAndShow({ fleet: { ...opened.fleet, name: opened.fleet.name || name }, remarks }, replace);
  writeDraft(SPREADSHEET_DRAFT, {
    name,
    tables: opened.tables,
    remarks,
    chosen: {},
    leftOut: [],
  } satisfies SpreadsheetDraft);
  navigate('fleets/spreadsheet', { replace });
}

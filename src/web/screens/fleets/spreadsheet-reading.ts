import { FileError } from '../../../files/file-error.js';
import type { Remark } from '../../../files/fleet/problem.js';
import { vocabularyOf, type Meaning } from '../../../files/spreadsheet/columns.js';
import { fleetsIn } from '../../../files/spreadsheet/read.js';
import { readTable, type TableReading } from '../../../files/spreadsheet/table-reading.js';
import type { SheetTable } from '../../../files/spreadsheet/tables.js';
import type { Fleet } from '../../../rules/fleet.js';
import type { Rules } from '../../../rules/ruleset.js';
import { SHEET_WORDS } from '../../../text/fleet/spreadsheet.js';
import type { SpreadsheetDraft } from './importing.js';

const EXAMPLES = 3;

export interface ShownColumn {
  readonly key: string;
  readonly heading: string;
  readonly place: number;
  readonly examples: readonly string[];
  readonly meaning: Meaning;
}

export interface SpreadsheetReading {
  readonly columns: readonly ShownColumn[];
  readonly fleets: readonly Fleet[];
  readonly remarks: readonly Remark[];
  readonly error?: FileError;
}

/** Tables under the same headings share the player's choices. */
function keysOf({ headings }: SheetTable): string[] {
  return headings.map((heading, at) =>
    heading && headings.indexOf(heading) === at ? `:${heading}` : String(at),
  );
}

function shownColumns(tables: readonly TableReading[]): ShownColumn[] {
  const all = tables.flatMap(({ table, columns }) =>
    keysOf(table).map((key, place) => ({
      key,
      place,
      heading: table.headings[place] ?? '',
      examples: [...new Set(table.rows.flatMap(({ cells }) => cells[place] || []))].slice(0, EXAMPLES),
      meaning: columns[place] ?? 'other',
    })),
  );
  const used = all.filter(({ examples }) => examples.length > 0);
  return used.filter(({ key }, at) => used.findIndex((each) => each.key === key) === at);
}

/** Where a row is refused, the columns are still given, since another meaning for one may mend it. */
export function readDraftSheet(
  { name, tables, chosen, remarks }: SpreadsheetDraft,
  rules: Rules,
): SpreadsheetReading {
  const context = { rules, words: vocabularyOf(SHEET_WORDS, rules) };
  let columns: ShownColumn[] = [];
  try {
    const readings = tables.map((table) =>
      readTable(
        table,
        context,
        keysOf(table).map((key) => chosen[key]),
      ),
    );
    columns = shownColumns(readings);
    const found = fleetsIn(readings, context);
    const named = (fleet: Fleet, at: number): Fleet => ({
      ...fleet,
      name: fleet.name || (at > 0 ? `${name} ${at + 1}` : name),
    });
    return { columns, fleets: found.fleets.map(named), remarks: [...remarks, ...found.remarks] };
  } catch (error) {
    if (error instanceof FileError) return { columns, fleets: [], remarks, error };
    throw error;
  }
}

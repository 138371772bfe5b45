import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import type { Input } from '../../src/files/decode.js';
import { FileError } from '../../src/files/file-error.js';
import { openFleetFile, readFleet, type Spreadsheet } from '../../src/files/fleet/read.js';
import type { Meaning } from '../../src/files/spreadsheet/columns.js';
import { fleetsIn } from '../../src/files/spreadsheet/read.js';
import { readTable } from '../../src/files/spreadsheet/table-reading.js';
import { DEFAULT_RULESET } from '../../src/rules/ruleset.js';
import { remarkTexts } from '../../src/text/fleet/remarks.js';
import type { Language } from '../../src/text/wording.js';
import { workbookOf } from './workbooks.js';
import { describeFileError } from '../../src/text/file-errors.js';
import { SHEET_WORDS } from '../../src/text/fleet/spreadsheet.js';

export const read = (input: Input) => readFleet(input, { words: SHEET_WORDS });

export function warnings(input: Input, language: Language = 'en'): string[] {
  const { fleet, remarks } = read(input);
  return remarkTexts(language, DEFAULT_RULESET.rules, fleet, remarks);
}

/** The fleets of a spreadsheet, as the page imports them. `chosen` gives the player's meanings of its columns. */
export function fleetsOf(input: Input, chosen: (Meaning | undefined)[] = []) {
  const { tables, context } = openFleetFile(input, { words: SHEET_WORDS }) as Spreadsheet;
  return fleetsIn(
    tables.map((table) => readTable(table, context, chosen)),
    context,
  );
}

/** Why a file is refused. */
export function refusal(input: Input, language: Language = 'en'): string {
  try {
    read(input);
  } catch (error) {
    if (error instanceof FileError) return describeFileError(error, language);
    throw error;
  }
  return 'it was read';
}

const MEGABYTES = 3000;

/** Gigabytes of spaces, deflated: one megabyte over and over, then the last block. */
function deflatedSpaces(): Buffer {
  const megabyte = deflateRawSync(Buffer.alloc(1_000_000, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array<Buffer>(MEGABYTES).fill(megabyte), Buffer.of(3, 0)]);
}

function zipClaiming(size: number): Uint8Array {
  const zip = zipSync({ 'list.ros': deflatedSpaces() }, { level: 0 });
  const view = new DataView(zip.buffer);
  // The file's header and its entry in the directory: each gives the method, and 14 bytes on, the size.
  for (const method of [8, view.getUint32(zip.length - 6, true) + 10]) {
    view.setUint16(method, 8, true);
    view.setUint32(method + 14, size, true);
  }
  return zip;
}

const tenfold = (line: (level: number) => string) =>
  Array.from({ length: 9 }, (_, at) => line(at + 1)).join('\n');
const nested = (depth: number) =>
  `<roster>${'<forces><force>'.repeat(depth)}${'</force></forces>'.repeat(depth)}</roster>`;

/** Files made to exhaust a reader, each with what its refusal says. */
export const BOMBS: Record<string, readonly [make: () => Input, says: RegExp]> = {
  'a zip that unpacks past the limit': [
    () => zipClaiming(MEGABYTES * 1_000_000),
    /unpacks to more than .* 20 MB/,
  ],
  'the same with headers that claim 1 kB': [() => zipClaiming(1000), /unpacks to more than .* 20 MB/],
  'XML with entities': [
    () =>
      `<!DOCTYPE roster [<!ENTITY e0 "ha">${tenfold((n) => `<!ENTITY e${n} "${`&e${n - 1};`.repeat(10)}">`)}]><roster name="&e9;"/>`,
    /entities are refused/,
  ],
  'deeply nested XML': [() => nested(100_000), /nesting .* 64/],
  'deeply nested XML that fills a zip': [
    () => zipSync({ a: strToU8(nested(600_000)) }, { level: 1 }),
    /nesting .* 64/,
  ],
  'deeply nested JSON': [
    () => `{"roster":${'{"forces":['.repeat(100_000)}${']}'.repeat(100_000)}}`,
    /nesting .* 64/,
  ],
  'YAML aliases that multiply': [
    () =>
      `a0: &a0 [x]\n${tenfold(
        (n) =>
          `a${n}: &a${n} [${Array(10)
            .fill(`*a${n - 1}`)
            .join(', ')}]`,
      )}\nships: *a9`,
    /aliases/,
  ],
  'a link that inflates past the limit': [
    () => `1.${deflatedSpaces().toString('base64url')}`,
    /unpacks to more than .* 20 MB/,
  ],
  'a workbook with a far cell in each row': [
    () => workbookOf({ Fleet: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(20_000) }),
    /limit of \d+ values/,
  ],
  'a workbook of a million cells': [
    () => workbookOf({ Fleet: `<row>${'<c><v>1</v></c>'.repeat(1_000_000)}</row>` }),
    /limit of \d+ values/,
  ],
  'a sheet of millions of cells': [() => `Name,Class\n${'a,'.repeat(2_400_000)}`, /limit of \d+ values/],
};

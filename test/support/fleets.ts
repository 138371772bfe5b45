import { constants, deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import type { Input } from '../../src/files/decode.js';
import { FileError } from '../../src/files/file-error.js';
import { readFleet } from '../../src/files/fleet/read.js';
import { describeFileError } from '../../src/text/file-errors.js';
import { SHEET_WORDS } from '../../src/text/fleet/spreadsheet.js';

export const read = (input: Input) => readFleet(input, { words: SHEET_WORDS });

/** Why a file is refused, in English. */
export function refusal(input: Input): string {
  try {
    read(input);
  } catch (error) {
    if (error instanceof FileError) return describeFileError(error, 'en');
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
  'a sheet of millions of cells': [() => `Name,Class\n${'a,'.repeat(2_400_000)}`, /limit of \d+ values/],
};

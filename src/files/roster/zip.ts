import { Gzip, Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '../../rules/limits.js';
import { FileError } from '../file-error.js';
import { feedWithinLimit, joined } from '../inflate.js';

const MOST_ENTRIES = 1000;
/** Folders, and what macOS and Windows slip in beside a file. */
const CLUTTER = /\/$|(?:^|\/)(?:__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;
const OFFICE_DOCUMENT = /^(?:mimetype$|\[Content_Types\]\.xml$|Index\/.*\.iwa$)/;
/** What is read of an Excel workbook; its pictures and styles are not. */
const WORKBOOK_PART =
  /^xl\/(?:workbook\.xml|_rels\/workbook\.xml\.rels|sharedStrings\.xml|worksheets\/[^/]+\.xml)$/i;
/** The entry of a file in the zip's directory starts so, and has its checksum 16 bytes on. */
const DIRECTORY_ENTRY = 0x02014b50;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 8;
}

function refusal(fault: 'zip' | 'zip-empty' | 'zip-several' | 'workbook'): FileError {
  return new FileError({ code: 'fleet', fault });
}

/** Sizes in the headers may lie, so what comes out is counted as it comes. */
function unpacked(zip: Uint8Array): Map<string, Uint8Array[]> {
  const files = new Map<string, Uint8Array[]>();
  let [size, entries] = [0, 0];
  const stream = new Unzip((file) => {
    if (++entries > MOST_ENTRIES || files.has(file.name)) throw refusal('zip-several');
    if (CLUTTER.test(file.name) || (file.name.startsWith('xl/') && !WORKBOOK_PART.test(file.name))) return;
    const parts: Uint8Array[] = [];
    files.set(file.name, parts);
    file.ondata = (error, part) => {
      if (error) throw refusal('zip');
      size += part.length;
      parts.push(part);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  feedWithinLimit(stream, zip, () => size);
  return files;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Gzip ends in the same checksum as a zip gives, and fflate has no other way to it. */
function checksumOf(parts: readonly Uint8Array[]): number {
  let end: Uint8Array = new Uint8Array();
  const gzip = new Gzip({ level: 0, mtime: 0 }, (chunk) => (end = chunk));
  for (const part of parts) gzip.push(part);
  gzip.push(new Uint8Array(), true);
  return viewOf(end).getUint32(end.length - 8, true);
}

/** fflate checks no checksum, and one damaged byte can change a figure. */
function isIntact(zip: Uint8Array, parts: readonly Uint8Array[]): boolean {
  const checksum = checksumOf(parts);
  const view = viewOf(zip);
  for (let at = zip.length - 20; at >= 0; at--) {
    if (view.getUint32(at, true) === DIRECTORY_ENTRY && view.getUint32(at + 16, true) === checksum)
      return true;
  }
  return false;
}

function contentsOf(zip: Uint8Array): Unzipped {
  const files = [...unpacked(zip)];
  const whole = (parts: readonly Uint8Array[]): Uint8Array => {
    if (!isIntact(zip, parts)) throw refusal('zip');
    return joined(parts);
  };
  const workbook = files.filter(([name]) => WORKBOOK_PART.test(name));
  if (workbook.length > 0)
    return { workbook: new Map(workbook.map(([name, parts]) => [name, whole(parts)])) };
  if (files.some(([name]) => OFFICE_DOCUMENT.test(name))) throw refusal('workbook');
  const [only, another] = files.length > 1 ? files.filter(([name]) => /\.ros$/i.test(name)) : files;
  if (only === undefined || another) throw refusal(files.length > 0 ? 'zip-several' : 'zip-empty');
  return { file: whole(only[1]) };
}

type Unzipped = { readonly file: Uint8Array } | { readonly workbook: ReadonlyMap<string, Uint8Array> };

/** The parts of a workbook; or the one file in a zip, under any name; or among several, the one `.ros`. */
export function unzip(zip: Uint8Array): Unzipped {
  if (zip.length > LIMITS.fileBytes)
    throw new FileError({ code: 'limit', limit: 'fileBytes', most: LIMITS.fileBytes });
  try {
    return contentsOf(zip);
  } catch (error) {
    throw error instanceof FileError ? error : refusal('zip');
  }
}

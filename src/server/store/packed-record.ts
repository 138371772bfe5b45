// A long record is stored compressed. Writing 20 MB to the database would keep every other game waiting.
import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';

/** A shorter record is stored as it is. A longer one is compressed so much at a time, and never held whole. */
const BLOCK_BYTES = 500_000;

/** `bytes` is the record's own size. */
export function packRecord(pieces: Iterable<string>): { packed: string; bytes: number } {
  const blocks: Buffer[] = [];
  let [text, bytes] = ['', 0];
  for (const piece of pieces) {
    text += piece;
    bytes += piece.length;
    if (text.length < BLOCK_BYTES) continue;
    blocks.push(gzipSync(text));
    text = '';
  }
  // Gzip streams laid end to end read as one.
  const packed = blocks.length === 0 ? text : Buffer.concat([...blocks, gzipSync(text)]).toString('base64');
  return { packed, bytes };
}

/** Gzip's first bytes, in base64. */
const GZIP = 'H4sI';

export async function unpackRecord(packed: string): Promise<string> {
  if (!packed.startsWith(GZIP)) return packed;
  return (await promisify(gunzip)(Buffer.from(packed, 'base64'))).toString();
}

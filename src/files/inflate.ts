import { LIMITS } from '../rules/limits.js';
import { FileError } from './file-error.js';

/** Deflate packs a thousand to one at most, so no slice goes far past the limit. */
const SLICE = 2048;

interface Stream {
  push(slice: Uint8Array, last: boolean): void;
}

/** Feeds a stream a slice at a time, and stops it as soon as the `size` of what has come out is too great. */
export function feedWithinLimit(stream: Stream, packed: Uint8Array, size: () => number): void {
  for (let at = 0; at < packed.length; at += SLICE) {
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    if (size() > LIMITS.unpackedBytes) {
      throw new FileError({ code: 'limit', limit: 'unpackedBytes', most: LIMITS.unpackedBytes });
    }
  }
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

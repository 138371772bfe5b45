// A file in a link: a format version, a dot, then the text deflated, in base64url.
import { deflateSync, Inflate } from 'fflate';
import type { Situation } from '../gunnery/ruling.js';
import { LIMITS } from '../rules/limits.js';
import { FileError } from './file-error.js';
import { feedWithinLimit, joined } from './inflate.js';
import { readSituation, situationData } from './situation.js';

/** Of the packing alone: the file inside has a version of its own. */
const VERSION = 1;

export function packLink(text: string): string {
  const bytes = deflateSync(new TextEncoder().encode(text), { level: 9 });
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

function inflateWithinLimit(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((part) => {
    size += part.length;
    parts.push(part);
  });
  feedWithinLimit(inflate, packed, () => size);
  return joined(parts);
}

/** The bytes that `packLink` was given, or a FileError. */
export function unpackLink(link: string): Uint8Array {
  if (link.length > LIMITS.fileBytes) {
    throw new FileError({ code: 'limit', limit: 'fileBytes', most: LIMITS.fileBytes });
  }
  // Mail breaks long lines, and a sentence's full stop gets caught in a link.
  const [, version, base64] = /^(\d{1,9})\.([\w-]+)[=.,;!)]*$/.exec(link.replace(/\s/g, '')) ?? [];
  if (base64 === undefined) throw new FileError({ code: 'bad-link' });
  if (Number(version) > VERSION) {
    throw new FileError({ code: 'later-version', found: Number(version), known: VERSION });
  }
  try {
    const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    // `Uint8Array.from` would first make a list of every character.
    return inflateWithinLimit(new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at)));
  } catch (error) {
    throw error instanceof FileError ? error : new FileError({ code: 'bad-link' });
  }
}

/** Text that is safe in any part of a URL. */
export function situationToLink(situation: Situation): string {
  return packLink(JSON.stringify(situationData(situation)));
}

export function situationFromLink(link: string): Situation {
  return readSituation(unpackLink(link));
}

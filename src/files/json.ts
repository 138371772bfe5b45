import { LIMITS } from '../rules/limits.js';

const [QUOTE, COLON, BACKSLASH] = [0x22, 0x3a, 0x5c];
/** With the bit that tells `[` from `{` set. */
const [OPENING, CLOSING, CURLY] = [0x7b, 0x7d, 0x20];

export interface JsonScan {
  /** Repeated ones too, which `JSON.parse` would drop unseen. */
  readonly keys: number;
  /** How many brackets are still open at the end. */
  readonly depth: number;
  /** Where the nesting goes past its limit, and the scan stops; null if it does not. */
  readonly tooDeepAt: number | null;
}

export function scanJson(text: string): JsonScan {
  let [keys, depth] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      for (at++; at < text.length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if (char === COLON) keys++;
    else if ((char | CURLY) === CLOSING) depth--;
    else if ((char | CURLY) === OPENING && ++depth > LIMITS.nesting) return { keys, depth, tooDeepAt: at };
  }
  return { keys, depth, tooDeepAt: null };
}

/** Undefined for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isMap(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

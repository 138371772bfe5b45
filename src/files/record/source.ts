// A record is JSON alone, and may be far too long for the YAML parser that locates faults in other files.
import { visit, type JSONPath } from 'jsonc-parser';
import { LIMITS } from '../../rules/limits.js';
import { decode, type Input } from '../decode.js';
import { FileError, type Path } from '../file-error.js';
import { parseJson, scanJson } from '../json.js';
import type { Source } from '../source.js';
import { placeAt } from '../yaml-tree.js';

/** The scanner ends a text at an escape that is not whole, such as `\u00`. */
const LONGEST_ESCAPE = 5;

/** In a longer text, brackets nested without end could cost `JSON.parse` gigabytes. */
const HARMLESS_LENGTH = 10_000_000;

/** How many brackets are still open at the end. It refuses nesting past the limit. */
function depthAtEnd(text: string): number {
  const { depth, tooDeepAt } = scanJson(text);
  if (tooDeepAt === null) return depth;
  throw new FileError(
    { code: 'limit', limit: 'nesting', most: LIMITS.nesting },
    [],
    placeAt(text, tooDeepAt),
  );
}

class Found extends Error {
  constructor(readonly offset: number) {
    super();
  }
}

/** The offset at which a visitor calls `stop`, or the end of the text. */
function search(
  text: string,
  visitor: (stop: (offset: number) => never) => Parameters<typeof visit>[1],
): number {
  const stop = (offset: number): never => {
    throw new Found(offset);
  };
  try {
    visit(text, visitor(stop), { disallowComments: true });
    return text.length;
  } catch (error) {
    if (error instanceof Found) return error.offset;
    throw error;
  }
}

function offsetOf(text: string, path: Path): number {
  // The visitor recurses, so it must not meet such nesting. No schema passes it, so it always comes to this.
  depthAtEnd(text);
  return search(text, (stop) => {
    // Returning false skips all that is inside a value.
    const onValue = (offset: number, pathHere: () => JSONPath): boolean => {
      const here = pathHere();
      const onTheWay = here.every((step, at) => step === path[at]);
      return onTheWay && here.length === path.length ? stop(offset) : onTheWay;
    };
    return {
      onObjectBegin: (offset, _length, _line, _column, here) => onValue(offset, here),
      onArrayBegin: (offset, _length, _line, _column, here) => onValue(offset, here),
      // Without these two, the skipping never ends.
      onObjectEnd: () => undefined,
      onArrayEnd: () => undefined,
      onLiteralValue: (_value, offset, _length, _line, _column, here) => void onValue(offset, here),
    };
  });
}

function syntaxError(text: string): FileError {
  const depth = depthAtEnd(text);
  const whole = text.trimEnd();
  let isCut = false;
  const offset = search(whole, (stop) => ({
    onError(_, at, length) {
      // Where a file is cut, the first fault is in the last word, or at the very end.
      isCut = depth > 0 && at + length >= whole.length - LONGEST_ESCAPE;
      stop(at);
    },
  }));
  return new FileError({ code: isCut ? 'cut-short' : 'not-json' }, [], placeAt(text, offset));
}

/** Reads the JSON of a record, or throws a FileError. */
export function openRecordSource(input: Input): Source {
  const text = decode(input, 'recordBytes');
  if (!/\S/.test(text)) throw new FileError({ code: 'empty' });
  if (!/^\s*\{/.test(text)) throw new FileError({ code: 'not-record' });
  if (text.length > HARMLESS_LENGTH) depthAtEnd(text);
  const value = parseJson(text);
  if (value === undefined) throw syntaxError(text);
  return {
    value,
    error: (problem, path = []) => new FileError(problem, path, placeAt(text, offsetOf(text, path))),
  };
}

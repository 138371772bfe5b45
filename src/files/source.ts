import type { ParsedNode } from 'yaml';
import { LIMITS } from '../rules/limits.js';
import { decode, type Input, type SizeLimit } from './decode.js';
import { FileError, type Path, type Problem } from './file-error.js';
import { offsetOf, parseTree, placeAt, valueOfTree } from './yaml-tree.js';

/** What a file holds, unchecked, and the way back from any value to its line. */
export interface Source {
  readonly value: unknown;
  error(problem: Problem, path?: Path): FileError;
}

/** A source for a value that came from no text. */
export function sourceOf(value: unknown): Source {
  return { value, error: (problem, path) => new FileError(problem, path) };
}

/** How many keys a JSON text writes; null if it nests past the limit. */
function keysWritten(text: string): number | null {
  let keys = 0;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (char === ':') keys++;
    else if (char === '}' || char === ']') depth--;
    else if ((char === '{' || char === '[') && ++depth > LIMITS.nesting) return null;
  }
  return keys;
}

function keysKept(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let keys = Array.isArray(value) ? 0 : children.length;
  for (const child of children) keys += keysKept(child);
  return keys;
}

/** Sound JSON is read natively, a hundred times as fast. Anything else is left to the YAML parser to explain. */
function soundJson(text: string): unknown {
  const keys = /^\s*[{[]/.test(text) ? keysWritten(text) : null;
  if (keys === null) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return keysKept(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}

function treeWithinLimits(text: string): ParsedNode | null {
  try {
    return parseTree(text);
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}

/** Blanks what comes along when text is pasted: a chat's code fence, and `//` comments above JSON. */
function unwrapped(text: string): string {
  const fenced = /^\s*```/.test(text) ? text.replace(/^[ \t]*```\w*[ \t]*$/gm, '') : text;
  return /^\s*\/\//.test(fenced) ? fenced.replace(/^[ \t]*\/\/.*/gm, '') : fenced;
}

/** Reads YAML or JSON, or throws a FileError. */
export function openSource(input: Input, limit: SizeLimit = 'fileBytes'): Source {
  const text = unwrapped(decode(input, limit));
  const json = soundJson(text);
  const tree = json === undefined ? parseTree(text) : null;
  const value = tree === null ? json : valueOfTree(text, tree);
  if (value === undefined || value === null) throw new FileError({ code: 'empty' });
  return {
    value,
    error(problem, path = []) {
      const top = tree ?? treeWithinLimits(text);
      return new FileError(problem, path, top && placeAt(text, offsetOf(top, path)));
    },
  };
}

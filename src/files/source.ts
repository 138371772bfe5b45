import type { ParsedNode } from 'yaml';
import { decode, type Input, type SizeLimit } from './decode.js';
import { FileError, type Source } from './file-error.js';
import { parseJson, scanJson } from './json.js';
import { offsetOf, parseTree, placeAt, valueOfTree } from './yaml-tree.js';

export { sourceOf, type Source } from './file-error.js';

function keysKept(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  let keys = Array.isArray(value) ? 0 : children.length;
  for (const child of children) keys += keysKept(child);
  return keys;
}

/** Sound JSON is read natively, a hundred times as fast. Anything else is left to the YAML parser to explain. */
function soundJson(text: string): unknown {
  if (!/^\s*[{[]/.test(text)) return undefined;
  const { keys, tooDeepAt } = scanJson(text);
  const value = tooDeepAt === null ? parseJson(text) : undefined;
  return keysKept(value) === keys ? value : undefined;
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

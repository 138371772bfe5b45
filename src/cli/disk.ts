import { FileError } from '../files/file-error.js';
import { readRuleset } from '../files/ruleset.js';
import { contradictions } from '../rules/contradictions.js';
import { LIMITS } from '../rules/limits.js';
import { DEFAULT_RULESET, type Rules, type Ruleset } from '../rules/ruleset.js';
import { diskWords } from '../text/cli/common.js';
import { describeFileError } from '../text/file-errors.js';
import type { Language } from '../text/wording.js';
import { diskFailure, Failure } from './failure.js';
import { warn } from './terminal.js';

// An import would also load the streams and promises of node:fs, which take as long as a ruling.
const { closeSync, openSync, readSync, statSync, writeFileSync } = process.getBuiltinModule('node:fs');

const STDIN = '-';
const CHUNK = 65_536;
let stdinRead = false;

/** A file as messages name it. */
export function fileName(language: Language, file: string): string {
  return file === STDIN ? diskWords(language)('stdin') : file;
}

function* chunksOfFile(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, 'r');
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK);
      const size = readSync(descriptor, chunk);
      if (size === 0) return;
      yield chunk.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

function chunksOfStdin(language: Language): AsyncIterable<Uint8Array> {
  if (stdinRead) throw new Error(diskWords(language)('stdinTwice'));
  stdinRead = true;
  if (process.stdin.isTTY) warn(diskWords(language)('typing'));
  return process.stdin;
}

/** Stops just past `most`, so that an endless input ends and its reader can name the limit. */
async function bytesOf(language: Language, file: string, most: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STDIN ? chunksOfStdin(language) : chunksOfFile(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    throw diskFailure(language, 'read', fileName(language, file), error);
  }
  return Buffer.concat(chunks);
}

/** Gives `read` the bytes of a file, or of standard input for `-`. What goes wrong is a Failure that names the file. */
export async function load<T>(
  language: Language,
  file: string,
  read: (bytes: Uint8Array) => T,
  most: number = LIMITS.fileBytes,
): Promise<T> {
  const bytes = await bytesOf(language, file, most);
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new Failure(describeFileError(error, language, fileName(language, file)));
  }
}

/** Warns of the contradictions that a file brings; those of the `base` that it amends have been told already. */
export async function warnOfContradictions(
  language: Language,
  file: string,
  rules: Rules,
  base: Rules,
): Promise<void> {
  const found = contradictions(rules).filter((each) => !contradictions(base).includes(each));
  if (found.length === 0) return;
  const { contradictionWords, describeContradiction } = await import('../text/rules/contradictions.js');
  for (const each of found) {
    const { lower, higher } = each;
    const what = describeContradiction(language, rules, each);
    warn(contradictionWords(language)('inFile', { file: fileName(language, file), lower, higher, what }));
  }
}

/** The ruleset that `--rules` names, or the default. */
export async function loadRuleset(language: Language, file: string | undefined): Promise<Ruleset> {
  if (file === undefined) return DEFAULT_RULESET;
  const ruleset = await load(language, file, readRuleset);
  await warnOfContradictions(language, file, ruleset.rules, DEFAULT_RULESET.rules);
  return ruleset;
}

/** By whatever path or link. A file that cannot be looked at is no other. */
export function isSameFile(one: string, other: string): boolean {
  try {
    const [a, b] = [statSync(one, { bigint: true }), statSync(other, { bigint: true })];
    return a.dev === b.dev && a.ino === b.ino;
  } catch {
    return false;
  }
}

export function save(language: Language, file: string, content: string | Uint8Array): void {
  try {
    writeFileSync(file, content);
  } catch (error) {
    throw diskFailure(language, 'write', file, error);
  }
}

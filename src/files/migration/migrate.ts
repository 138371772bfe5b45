// What an earlier release stored is brought to today's shape here, before it is checked.
import type { Path } from '../file-error.js';
import { check, isMap, whole } from '../schema.js';
import type { Source } from '../source.js';
import { fold } from '../spelling.js';
import { INNER_PARTS, type StoredPart, type Versioned } from './parts.js';
import { STEPS, type MigrationStep, type Unchecked } from './steps.js';

/** Of every format. */
export const VERSION = STEPS.length + 1;

type Migrator = (value: unknown) => unknown;

function rewriterOf(
  { parts, settings }: MigrationStep,
  part: StoredPart,
): ((old: Unchecked) => Unchecked) | null {
  const given = parts[part];
  const rewrite = typeof given === 'object' ? (old: Unchecked) => ({ ...given, ...old }) : (given ?? null);
  if (part !== 'recordRules') return rewrite;
  return (old) => {
    const filled = isMap(old['values']) ? { ...old, values: { ...settings, ...old['values'] } } : old;
    return rewrite?.(filled) ?? filled;
  };
}

/** Null if the step touches nothing in the part. It copies what it changes, and leaves what is malformed to the check. */
function migratorOf(step: MigrationStep, part: StoredPart): Migrator | null {
  const rewrite = rewriterOf(step, part);
  const inner = Object.entries(INNER_PARTS[part] ?? {}).flatMap(([key, each]) => {
    const migrator = migratorOf(step, each);
    return migrator === null ? [] : [[key, migrator] as const];
  });
  if (rewrite === null && inner.length === 0) return null;
  return (value) => {
    if (!isMap(value)) return value;
    let map = value;
    for (const [key, migrator] of inner) {
      const old = map[key];
      if (old) map = { ...map, [key]: Array.isArray(old) ? old.map(migrator) : migrator(old) };
    }
    return rewrite?.(map) ?? map;
  };
}

/** What states no version is of the first. Call it before any other check: a later version may have unknown keys. */
export function checkVersion(source: Source, value = source.value, path: Path = []): number {
  for (const [key, each] of isMap(value) ? Object.entries(value) : []) {
    if (fold(key) !== 'version' || each === null) continue;
    const found = check(whole(1), source, each, [...path, key]);
    if (found > VERSION) throw source.error({ code: 'later-version', found, known: VERSION }, [...path, key]);
    return found;
  }
  return 1;
}

/** The source with its value in today's shape; a FileError if it comes from a later release. */
export function migrate(kind: Versioned, source: Source, value = source.value, path: Path = []): Source {
  const steps = STEPS.slice(checkVersion(source, value, path) - 1);
  return { ...source, value: steps.reduce((old, step) => migratorOf(step, kind)?.(old) ?? old, value) };
}

/** Every key at any depth, by its dotted name, and every setting that is listed as confirmed. */
function keysIn(value: unknown, prefix = ''): string[] {
  if (Array.isArray(value)) {
    return prefix.endsWith('confirmed.') ? value.map(String) : value.flatMap((each) => keysIn(each, prefix));
  }
  return Object.entries(isMap(value) ? value : {}).flatMap(([key, each]) =>
    Array.isArray(each) && each.length === 0
      ? []
      : [prefix + key, ...keysIn(each, key === 'rules' ? '' : `${prefix}${key}.`)],
  );
}

/** A file's data under the earliest version that holds it, so that a friend who has not updated can still open it. */
export function versioned<T extends object>(kind: Versioned, data: T): { version: number } & T {
  const keys = [...new Set(keysIn(data))].map((key) => key.split('.'));
  const has = (wanted: readonly string[]): boolean =>
    keys.some(
      (steps) =>
        steps.length === wanted.length && wanted.every((step, at) => step === '*' || step === steps[at]),
    );
  const needs = (step: MigrationStep): boolean =>
    migratorOf(step, kind) !== null ||
    [...Object.keys(step.settings), ...step.fileKeys].some((key) => has(key.split('.')));
  return { version: STEPS.findLastIndex(needs) + 2, ...data };
}

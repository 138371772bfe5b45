// The bricks of every format. Each takes what people write and gives the one form that the engine reads.
import * as z from 'zod/mini';
import { LIMITS } from '../rules/limits.js';
import type { Expected, Limit, Path, Problem } from './file-error.js';
import { isMap } from './json.js';
import type { Source } from './source.js';
import { speller, type Synonyms } from './spelling.js';
import { SWITCH_WORDS } from './synonyms.js';

// The page's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true });

export { isMap };

export type Schema<T> = z.ZodMiniType<T>;
export type Shape = Readonly<Record<string, z.ZodMiniType>>;
export type Fields<S extends Shape> = z.output<z.ZodMiniObject<S, z.core.$strict>>;

/** What the JSON Schemas say of a value that is checked by our own code, which zod cannot see into. */
export const STATED = z.registry<Record<string, unknown>>();

export function statedAs<S extends z.ZodMiniType>(schema: S, keywords: Record<string, unknown>): S {
  STATED.add(schema, keywords);
  return schema;
}

/** Records why a value is refused; `path` goes on from the value's own. Return what it returns. */
export type Refuse = (problem: Problem, path?: Path) => never;

function refuser(context: z.core.ParsePayload): Refuse {
  return (problem, path = []) => {
    context.issues.push({ code: 'custom', input: context.value, params: { problem }, path: [...path] });
    return z.NEVER;
  };
}

/** Tidies a value, or refuses it, before `schema` sees it. */
export function before<T>(tidy: (value: unknown, refuse: Refuse) => unknown, schema: Schema<T>): Schema<T> {
  return z.pipe(
    z.transform((value, context) => tidy(value, refuser(context))),
    schema,
  );
}

/** Makes something of a value that `schema` has passed, or refuses it. */
export function after<T, U>(schema: Schema<T>, make: (value: T, refuse: Refuse) => U): Schema<U> {
  return z.pipe(
    schema,
    z.transform((value: T, context) => make(value, refuser(context))),
  );
}

function problemOf(issue: z.core.$ZodIssue | undefined): Problem {
  const own = issue?.code === 'custom' ? (issue.params?.['problem'] as Problem | undefined) : undefined;
  return own ?? { code: 'syntax', fault: 'other' };
}

/** The checked value, or a FileError at the first fault. `path` says where in the source `value` lies. */
export function check<T>(schema: Schema<T>, source: Source, value = source.value, path: Path = []): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw source.error(problemOf(issue), [...path, ...((issue?.path ?? []) as Path)]);
}

export function expected(what: Expected, found: unknown): Problem {
  return { code: 'expected', expected: what, found };
}

/** A single value as text; null for a map, a list or nothing. */
export function written(value: unknown): string | null {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value).trim() : null;
}

/** Some text, not blank. */
export function text(most: number = LIMITS.nameLength): Schema<string> {
  return before(
    (value, refuse) => {
      const found = written(value)?.normalize('NFC');
      if (!found) return refuse(expected('text', value));
      if (found.length <= most || (found.length <= 2 * most && [...found].length <= most)) return found;
      return refuse({ code: 'limit', limit: most === LIMITS.nameLength ? 'nameLength' : 'textLength', most });
    },
    statedAs(z.string(), { minLength: 1, maxLength: most }),
  );
}

const NUMERAL = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;

function numeral(least: number, most: number, whole: boolean): Schema<number> {
  const stated = statedAs(z.number(), {
    type: whole ? 'integer' : 'number',
    ...(Number.isFinite(least) && { minimum: least }),
    ...(Number.isFinite(most) && { maximum: most }),
  });
  return before((value, refuse) => {
    let found = value;
    if (typeof value === 'string') {
      const digits = value
        .trim()
        .replace(/^[−–]/, '-')
        .replace(/ ?(?:[°º"”″]|UD)$/i, '');
      // A thousand, or one? In a whole number a point may be either too.
      const grouped = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
      if (grouped === ',' || (grouped && whole)) return refuse({ code: 'ambiguous-number', found: digits });
      if (NUMERAL.test(digits)) found = Number(digits.replace(',', '.'));
    }
    if (typeof found !== 'number' || !Number.isFinite(found)) return refuse(expected('number', value));
    if (whole && !Number.isInteger(found)) return refuse(expected('whole', value));
    return found < least || found > most ? refuse({ code: 'out-of-bounds', found, least, most }) : found + 0;
  }, stated);
}

/** Also as text, and with a decimal comma. */
export function number(least = -Infinity, most = Infinity): Schema<number> {
  return numeral(least, most, false);
}

export function whole(least = -Infinity, most = Infinity): Schema<number> {
  return numeral(least, most, true);
}

const spellSwitch = speller(['true', 'false'], SWITCH_WORDS);

export const toggle: Schema<boolean> = before((value, refuse) => {
  const found = /^-/.test(written(value) ?? '-') ? undefined : spellSwitch(String(value));
  return found === undefined ? refuse(expected('switch', value)) : found === 'true';
}, z.boolean());

export function oneOf<const T extends string>(
  choices: readonly T[],
  synonyms: Synonyms<T> = {},
  code: 'unknown-choice' | 'unknown-class' = 'unknown-choice',
): Schema<T> {
  const spell = speller(choices, synonyms);
  return before((value, refuse) => {
    const found = written(value);
    if (found === null) return refuse(expected('text', value));
    return spell(found) ?? refuse({ code, found, choices });
  }, z.literal(choices));
}

/** A single value stands for a list of one. */
export function listOf<T>(item: Schema<T>, most: number, limit: Limit = 'items'): Schema<T[]> {
  return before(
    (value, refuse) => {
      if (!Array.isArray(value)) return isMap(value) ? refuse(expected('list', value)) : [value];
      return value.length > most ? refuse({ code: 'limit', limit, most }) : (value as unknown[]);
    },
    statedAs(z.array(item), { maxItems: most }),
  );
}

/** In `{ x: 20,5 }` YAML sees a key `5` with no value. */
export function strangeKey(key: string, value: unknown, choices: readonly string[]): Problem {
  return value === null && /^\d+$/.test(key)
    ? { code: 'decimal-comma' }
    : { code: 'unknown-key', found: key, choices };
}

/** A map with these keys and no others, in any spelling. A key with no value counts as not given. */
export function fields<S extends Shape>(
  shape: S,
  synonyms: Synonyms<keyof S & string> = {},
): Schema<Fields<S>> {
  const keys = Object.keys(shape);
  const spell = speller<keyof S & string>(keys, synonyms);
  const required = keys.filter((key) => shape[key]?.def.type !== 'optional');
  return before((value, refuse) => {
    if (!isMap(value)) return refuse(expected('map', value));
    const tidy: Record<string, unknown> = {};
    for (const [name, each] of Object.entries(value)) {
      const key = spell(name);
      if (key === undefined) return refuse(strangeKey(name, each, keys), [name]);
      if (Object.hasOwn(tidy, key)) return refuse({ code: 'repeated-key', key }, [name]);
      if (each !== null && each !== undefined) tidy[key] = each;
    }
    const key = required.find((each) => !Object.hasOwn(tidy, each));
    return key === undefined ? tidy : refuse({ code: 'missing-key', key });
  }, z.strictObject(shape));
}

/** The key that `checkVersion` checks. */
export function versionField(known: number): z.ZodMiniOptional<z.ZodMiniUnknown> {
  return z.optional(statedAs(z.unknown(), { type: 'integer', minimum: 1, maximum: known }));
}

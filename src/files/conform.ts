// Without eval, zod takes several times as long to check a long record as the whole opening may.
// This reads the same schemas into plain functions that copy nothing. A test holds the two to the same verdicts.
import type * as z from 'zod/mini';
import type { Problem } from './file-error.js';
import { expected, isMap } from './schema.js';

export interface Fault {
  readonly problem: Problem;
  readonly path: (string | number)[];
}

/** Null if the value conforms. */
export type Checker = (value: unknown) => Fault | null;

type Def = z.core.$ZodTypes['_zod']['def'];
type Sub = (schema: z.core.$ZodType) => Checker;

const defOf = (schema: z.core.$ZodType): Def => schema._zod.def as Def;

export function fault(problem: Problem): Fault {
  return { problem, path: [] };
}

function within(step: string | number, inner: Fault): Fault {
  inner.path.unshift(step);
  return inner;
}

/** Of a number, or of the length of a text or a list. */
function boundsOf({ checks = [] }: Def): { least: number; most: number } {
  const bounds = { least: -Infinity, most: Infinity };
  for (const each of checks) {
    const def = each._zod.def as z.core.$ZodChecks['_zod']['def'];
    if (def.check === 'greater_than' && def.inclusive) bounds.least = Number(def.value);
    else if (def.check === 'less_than' && def.inclusive) bounds.most = Number(def.value);
    else if (def.check === 'max_length') bounds.most = def.maximum;
    else throw new TypeError(`no checker for ${def.check}`);
  }
  return bounds;
}

function choicesOf(def: Def): readonly unknown[] {
  return def.type === 'enum' ? Object.values(def.entries) : def.type === 'literal' ? def.values : [];
}

function notAmong(choices: Iterable<unknown>, value: unknown): Fault {
  if (typeof value !== 'string' && typeof value !== 'number') return fault(expected('text', value));
  return fault({ code: 'unknown-choice', found: String(value), choices: Array.from(choices, String) });
}

function choiceChecker(choices: readonly unknown[]): Checker {
  const [usual] = choices;
  const all = new Set(choices);
  // Many values are tags, with one choice, and comparing is quicker than looking up.
  return (value) => (value === usual || all.has(value) ? null : notAmong(choices, value));
}

function numberChecker(def: Def): Checker {
  const { least, most } = boundsOf(def);
  const whole = 'format' in def;
  return (found) => {
    if (typeof found !== 'number' || !Number.isFinite(found)) return fault(expected('number', found));
    if (whole && !Number.isInteger(found)) return fault(expected('whole', found));
    return found < least || found > most ? fault({ code: 'out-of-bounds', found, least, most }) : null;
  };
}

function textChecker(def: Def): Checker {
  const { most } = boundsOf(def);
  return (value) => {
    if (typeof value !== 'string') return fault(expected('text', value));
    const fits = value.length <= most || (value.length <= 2 * most && [...value].length <= most);
    return fits ? null : fault({ code: 'limit', limit: 'textLength', most });
  };
}

function listChecker(def: Def, item: Checker): Checker {
  const { most } = boundsOf(def);
  return (value) => {
    if (!Array.isArray(value)) return fault(expected('list', value));
    if (value.length > most) return fault({ code: 'limit', limit: 'items', most });
    for (let at = 0; at < value.length; at++) {
      const inner = item(value[at]);
      if (inner !== null) return within(at, inner);
    }
    return null;
  };
}

/** Of a map with any keys. */
function tableChecker(item: Checker): Checker {
  return (value) => {
    if (!isMap(value)) return fault(expected('map', value));
    for (const key in value) {
      const inner = item(value[key]);
      if (inner !== null) return within(key, inner);
    }
    return null;
  };
}

function mapChecker(shape: z.core.$ZodShape, sub: Sub): Checker {
  const fields = Object.entries(shape).map(([key, each]) => ({
    key,
    check: sub(each),
    needed: defOf(each).type !== 'optional',
  }));
  const byKey = new Map(fields.map((field) => [field.key, field]));
  const choices = [...byKey.keys()];
  const needed = choices.filter((key) => byKey.get(key)?.needed);
  return (value) => {
    if (!isMap(value)) return fault(expected('map', value));
    let given = 0;
    let at = 0;
    for (const key in value) {
      // Keys are written in the schema's order, which mostly saves looking them up.
      const next = fields[at++];
      const field = next?.key === key ? next : byKey.get(key);
      if (field === undefined) return within(key, fault({ code: 'unknown-key', found: key, choices }));
      const inner = field.check(value[key]);
      if (inner !== null) return within(key, inner);
      if (field.needed) given++;
    }
    if (given === needed.length) return null;
    return fault({ code: 'missing-key', key: needed.find((key) => !Object.hasOwn(value, key)) ?? '' });
  };
}

/** The maps of a discriminated union, by the value of its key. */
function byTag<T>(def: z.core.$ZodUnionDef, key: string, make: (map: z.core.$ZodType) => T): Map<unknown, T> {
  return new Map(
    def.options.flatMap((option) => {
      const made = make(option);
      return [...(option._zod.propValues?.[key] ?? [])].map((tag) => [tag, made] as const);
    }),
  );
}

const tagOf = (def: z.core.$ZodUnionDef): string | undefined =>
  (def as Partial<z.core.$ZodDiscriminatedUnionDef>).discriminator;

function unionChecker(def: z.core.$ZodUnionDef, sub: Sub): Checker {
  const key = tagOf(def);
  if (key === undefined) {
    const options = def.options.map(sub);
    return (value) => {
      let last: Fault | null = null;
      for (const option of options) if ((last = option(value)) === null) break;
      return last;
    };
  }
  const options = byTag(def, key, sub);
  return (value) => {
    if (!isMap(value)) return fault(expected('map', value));
    const option = options.get(value[key]);
    return option === undefined ? within(key, notAmong(options.keys(), value[key])) : option(value);
  };
}

/** For a schema of strict maps, lists and plain values. `own` replaces the check of some of its parts. */
export function checkerOf(schema: z.core.$ZodType, own = new Map<z.core.$ZodType, Checker>()): Checker {
  const made = new Map(own);
  const sub: Sub = (part) => {
    const checker = made.get(part) ?? make(part);
    made.set(part, checker);
    return checker;
  };
  function make(part: z.core.$ZodType): Checker {
    const def = defOf(part);
    switch (def.type) {
      case 'number':
        return numberChecker(def);
      case 'string':
        return textChecker(def);
      case 'template_literal':
        return (value) =>
          typeof value === 'string' && part._zod.pattern?.test(value) ? null : notAmong([], value);
      case 'unknown':
        return () => null;
      case 'boolean':
        return (value) => (typeof value === 'boolean' ? null : fault(expected('switch', value)));
      case 'enum':
      case 'literal':
        return choiceChecker(choicesOf(def));
      case 'nullable':
      case 'optional': {
        const inner = sub(def.innerType);
        const nothing = def.type === 'nullable' ? null : undefined;
        return (value) => (value === nothing ? null : inner(value));
      }
      case 'array':
        return listChecker(def, sub(def.element));
      case 'object':
        return mapChecker(def.shape, sub);
      case 'record':
        return tableChecker(sub(def.valueType));
      case 'union':
        return unionChecker(def, sub);
      default:
        throw new TypeError(`no checker for ${def.type}`);
    }
  }
  return sub(schema);
}

/** The same check as a type guard, for where the cause does not matter. */
export function conforms<T>(schema: z.core.$ZodType<T>): (value: unknown) => value is T {
  const faultIn = checkerOf(schema);
  return (value): value is T => faultIn(value) === null;
}

export type Tidier = (value: unknown) => unknown;

/** Copies a value with only the schema's keys, in the schema's order, so that equal values are written alike. */
export function tidierOf(schema: z.core.$ZodType): Tidier {
  const def = defOf(schema);
  if (def.type === 'nullable' || def.type === 'optional') return tidierOf(def.innerType);
  if (def.type === 'array') {
    const item = tidierOf(def.element);
    return (value) => (Array.isArray(value) ? value.map(item) : value);
  }
  if (def.type === 'object') {
    const fields = Object.entries(def.shape).map(([key, each]) => [key, tidierOf(each)] as const);
    return (value) => {
      if (!isMap(value)) return value;
      const copy: Record<string, unknown> = {};
      for (const [key, tidy] of fields) if (value[key] !== undefined) copy[key] = tidy(value[key]);
      return copy;
    };
  }
  const key = def.type === 'union' ? tagOf(def) : undefined;
  if (def.type !== 'union' || key === undefined) return (value) => value;
  const options = byTag(def, key, tidierOf);
  return (value) => (isMap(value) ? (options.get(value[key])?.(value) ?? value) : value);
}

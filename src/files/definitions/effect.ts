// An effect as a file writes it: `{ toHit: 1, when: { band: long }, reach: 8, uses: 1, per: turn }`.
import * as z from 'zod/mini';
import {
  CONDITION_NAMES,
  CONDITIONS,
  conditionsOf,
  HOOK_NAMES,
  HOOKS,
  PERIODS,
} from '../../rules/abilities/grammar.js';
import type { AbilityEffect, Conditions, Uses } from '../../rules/abilities/grammar.js';
import type { EnemyCount, Reference, ValueType } from '../../rules/abilities/values.js';
import { formatGuns, type Guns } from '../../rules/guns.js';
import { DEFINITION_LIMITS } from '../../rules/limits.js';
import { RATES } from '../../rules/terms.js';
import { gunsSchema } from '../card.js';
import type { Path } from '../file-error.js';
import { after, before, expected, fields, listOf, number, oneOf, statedAs, text } from '../schema.js';
import { toggle, whole, written, type Refuse, type Schema } from '../schema.js';
import { fold } from '../spelling.js';
import { CHOICE_WORDS } from '../synonyms.js';
import { given } from '../write.js';

const MOST_CHOICES = 40;

export function choiceSchema<T extends string>(choices: readonly T[]): Schema<T> {
  return oneOf(choices, CHOICE_WORDS);
}

const directGuns = after(gunsSchema, (guns, refuse) =>
  guns.mortar + guns.rocket > 0 ? refuse(expected('directGuns', formatGuns(guns))) : guns,
);

/** A reference stays as it was written, until `resolveEffect`. */
function valueSchema(type: ValueType): Schema<unknown> {
  switch (type.kind) {
    case 'number':
      return (type.whole ? whole : number)(type.min, type.max);
    case 'choice':
      return choiceSchema(type.choices);
    case 'list':
      return statedAs(listOf(valueSchema(type.of), MOST_CHOICES), { type: ['array', 'string'] });
    case 'flag':
    case 'switch':
      return toggle;
    case 'guns':
      return directGuns;
    case 'reference':
    case 'text':
      return text();
    case 'enemies':
      return fields({
        most: whole(0, 100),
        rate: choiceSchema(RATES),
        within: number(0, DEFINITION_LIMITS.reach),
      });
  }
}

export function optionalValues<K extends string>(
  names: readonly K[],
  typeOf: (name: K) => ValueType,
): Record<K, z.ZodMiniOptional<Schema<unknown>>> {
  return Object.fromEntries(names.map((name) => [name, z.optional(valueSchema(typeOf(name)))])) as never;
}

/** `rake: true` is either rake. */
function anyRake(value: unknown): unknown {
  const said = fold(written(value) === 'any' ? 'true' : String(toggle.safeParse(value).data));
  return said === 'true' ? ['bow', 'stern'] : said === 'false' ? 'none' : value;
}

export function conditionsSchema(): Schema<Conditions> {
  const shape = optionalValues(CONDITION_NAMES, (name) => CONDITIONS[name].value);
  const rake = z.optional(before(anyRake, valueSchema(CONDITIONS.rake.value)));
  return after(fields({ ...shape, rake }), (when, refuse) => {
    const empty = Object.entries(when).find(([, value]) => Array.isArray(value) && value.length === 0);
    return empty ? refuse(expected('text', null), [empty[0]]) : (when as Conditions);
  });
}

export const usesFields = {
  uses: z.optional(whole(1, DEFINITION_LIMITS.uses)),
  per: z.optional(choiceSchema(PERIODS)),
  lapses: z.optional(toggle),
};

interface WrittenUses {
  readonly uses?: number | undefined;
  readonly per?: Uses['per'] | undefined;
  readonly lapses?: boolean | undefined;
}

/** Once, and in a game, unless it says otherwise. */
export function usesFrom({ uses, per, lapses }: WrittenUses): Uses | undefined {
  if (uses === undefined && per === undefined && !lapses) return undefined;
  return { count: uses ?? 1, per: per ?? 'game', ...(lapses ? { lapses } : {}) };
}

export function usesData(uses: Uses | undefined): WrittenUses {
  return uses ? given({ uses: uses.count, per: uses.per, lapses: uses.lapses }) : {};
}

const distance = number(0, DEFINITION_LIMITS.reach);

const reachSchema = after(statedAs(z.unknown(), { type: ['number', 'string'] }), (value, refuse) => {
  if (['fleet', 'frota'].includes(fold(written(value) ?? ''))) return 'fleet' as const;
  const choices = ['fleet', `0–${DEFINITION_LIMITS.reach}`];
  return (
    distance.safeParse(value).data ?? refuse({ code: 'unknown-choice', found: written(value) ?? '', choices })
  );
});

function checkFit({ hook, reach, when = {}, uses }: AbilityEffect, refuse: Refuse): void {
  const allowed: readonly string[] = conditionsOf(hook);
  const stray = Object.keys(when).find((name) => !allowed.includes(name));
  if (stray !== undefined)
    refuse({ code: 'stray-condition', found: stray, hook, choices: allowed }, ['when', stray]);
  if (reach !== undefined && !HOOKS[hook].lent) refuse({ code: 'stray-key', key: 'reach', hook }, ['reach']);
  if (uses !== undefined && !HOOKS[hook].uses) refuse({ code: 'stray-key', key: 'uses', hook }, ['uses']);
}

/** One item of `effects`. It gives an effect for each hook that it names; a flag that is false gives none. */
export function effectSchema(): Schema<AbilityEffect[]> {
  const hooks = optionalValues(HOOK_NAMES, (name) => HOOKS[name].value);
  const shape = {
    ...hooks,
    when: z.optional(conditionsSchema()),
    reach: z.optional(reachSchema),
    ...usesFields,
  };
  return after(fields(shape), (item, refuse) => {
    const named = HOOK_NAMES.filter((hook) => item[hook] !== undefined);
    if (named.length === 0) return refuse({ code: 'no-hook' });
    const rest = given({ reach: item.reach, when: item.when, uses: usesFrom(item) });
    const effects = named.flatMap((hook) =>
      item[hook] === false ? [] : [{ hook, value: item[hook], ...rest } as AbilityEffect],
    );
    for (const effect of effects) checkFit(effect, refuse);
    return effects;
  });
}

export type Resolver = (list: Reference, written: string, path: Path) => string;

function resolveValue(type: ValueType, value: unknown, resolve: Resolver, path: Path): unknown {
  if (type.kind === 'reference') return resolve(type.to, String(value), path);
  if (type.kind !== 'list') return value;
  return (value as readonly unknown[]).map((each, at) => resolveValue(type.of, each, resolve, [...path, at]));
}

function mapConditions(
  when: Conditions,
  change: (type: ValueType, value: unknown, name: string) => unknown,
): object {
  const named = CONDITION_NAMES.filter((name) => when[name] !== undefined);
  return Object.fromEntries(named.map((name) => [name, change(CONDITIONS[name].value, when[name], name)]));
}

export function resolveConditions(when: Conditions, resolve: Resolver, path: Path): Conditions {
  return mapConditions(when, (type, value, name) => resolveValue(type, value, resolve, [...path, name]));
}

/** With the id of each ability, nation, class and ammunition that it names. */
export function resolveEffect(effect: AbilityEffect, resolve: Resolver, path: Path): AbilityEffect {
  const { hook, when } = effect;
  const value = resolveValue(HOOKS[hook].value, effect.value, resolve, [...path, hook]);
  return {
    ...effect,
    value,
    ...(when && { when: resolveConditions(when, resolve, [...path, 'when']) }),
  } as AbilityEffect;
}

function valueData({ kind }: ValueType, value: unknown): unknown {
  if (kind === 'guns') return formatGuns(value as Guns);
  if (kind === 'enemies') {
    const { most, rate, within } = value as EnemyCount;
    return { most, rate, within };
  }
  return Array.isArray(value) && value.length === 1 ? value[0] : value;
}

export function conditionsData(when: Conditions | undefined): object | undefined {
  return when && mapConditions(when, valueData);
}

export function effectData({ hook, value, reach, when, uses }: AbilityEffect): object {
  return given({
    [hook]: valueData(HOOKS[hook].value, value),
    when: conditionsData(when),
    reach,
    ...usesData(uses),
  });
}

// Lays the rows that a file gives over a ruleset's definitions.
import { BUILT_IN } from '../../rules/abilities/built-in.js';
import { BALL, rowOf, TABLES, withRow } from '../../rules/abilities/definitions.js';
import type { Definitions, DefinitionTable, Holder, RowOf } from '../../rules/abilities/definitions.js';
import { HOOK_NAMES, type AbilityEffect } from '../../rules/abilities/grammar.js';
import { SHORTHAND_NAMES, shorthandEffect } from '../../rules/abilities/setting-effects.js';
import { grantFault } from '../../rules/abilities/grants.js';
import { profileOf } from '../../rules/fleet.js';
import { DEFINITION_LIMITS } from '../../rules/limits.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { makeShip } from '../../rules/ship.js';
import { CRITICALS, UPGRADES } from '../../rules/terms.js';
import type { Path, Source } from '../file-error.js';
import { check, expected, isMap, type Schema } from '../schema.js';
import { fold, nearest } from '../spelling.js';
import { given } from '../write.js';
import { draftsOf, spellCritical, type Drafts, type RowDraft } from './drafts.js';
import { resolveConditions, resolveEffect, usesFrom, type Resolver } from './effect.js';
import { idNamed, referredTo, type NameList } from './names.js';
import { rowSchemas, type WrittenRow } from './rows.js';
import { isSameRow } from './write.js';

/** What a row is made with. The paths of `source` start at the row. */
interface RowContext {
  readonly source: Source;
  readonly draft: RowDraft;
  /** Every row's id and name, whichever comes first in the file. */
  readonly named: Definitions;
}

type Maker<T extends DefinitionTable> = (
  written: WrittenRow<T>,
  old: RowOf<T> | undefined,
  context: RowContext,
) => Omit<RowOf<T>, 'id' | 'name' | 'standing'>;

function resolverOf({ source, named }: RowContext): (list: NameList, written: string, path: Path) => string {
  return (list, written, path) => referredTo(source, named, list, written, path);
}

function idsIn(list: readonly string[], resolve: Resolver, path: Path): string[] {
  return [...new Set(list.map((each, at) => resolve('ability', each, [...path, at])))];
}

/** Those written beside the name take the place of their like. */
function effectsIn(
  written: { readonly effects?: AbilityEffect[][] | undefined },
  old: Holder | undefined,
  context: RowContext,
): AbilityEffect[] {
  const resolve = resolverOf(context);
  const beside = Object.entries<unknown>(written).flatMap(([key, value]) => {
    const hook = HOOK_NAMES.find((each) => each === key);
    if (hook) return value === false ? [] : [resolveEffect({ hook, value } as AbilityEffect, resolve, [])];
    const shorthand = SHORTHAND_NAMES.find((each) => each === key);
    return (shorthand && shorthandEffect(shorthand, value as number | boolean)) ?? [];
  });
  const listed = written.effects?.flatMap((item, at) =>
    item.map((each) => resolveEffect(each, resolve, ['effects', at])),
  );
  const likeness = (effect: AbilityEffect): string => JSON.stringify({ ...effect, value: null });
  const kept =
    listed ??
    (old?.effects ?? []).filter((effect) => !beside.some((each) => likeness(each) === likeness(effect)));
  const most = DEFINITION_LIMITS.effects;
  if (kept.length + beside.length > most)
    throw context.source.error({ code: 'limit', limit: 'items', most }, ['effects']);
  return [...kept, ...beside];
}

function needed<T>(value: T | undefined, key: string, { source }: RowContext): T {
  if (value === undefined) throw source.error({ code: 'missing-key', key });
  return value;
}

const MAKERS: { readonly [T in DefinitionTable]: Maker<T> } = {
  abilities: (written, old, context) => ({
    ...old,
    kind: written.kind ?? old?.kind ?? (context.draft.upgrade ? 'upgrade' : 'other'),
    cost: written.cost ?? old?.cost ?? 0,
    ...given({
      uses: usesFrom(written),
      only: written.only && resolveConditions(written.only, resolverOf(context), ['only']),
      rate: written.rate,
      reminder: written.reminder,
    }),
    effects: effectsIn(written, old, context),
  }),
  nations: (written, old, context) => ({
    abilities: written.abilities
      ? idsIn(written.abilities, resolverOf(context), ['abilities'])
      : (old?.abilities ?? []),
    effects: effectsIn(written, old, context),
  }),
  markers: (written, old, context) => ({
    until: written.until ?? old?.until ?? 'removed',
    effects: effectsIn(written, old, context),
  }),
  ammunition: (written, old, { source }) => {
    if (written.weapons?.length === 0) throw source.error(expected('text', null), ['weapons']);
    return {
      weapons: ['light', 'heavy', 'carronade'],
      pointBlank: false,
      ...old,
      ...given({ ...written, replace: undefined }),
    };
  },
  classes: (written, old, context) => {
    const spec = {
      ...old,
      ...given(written),
      guns: { ...old?.guns, ...written.guns },
      abilities: [],
      id: '',
      side: '',
    };
    const figures = {
      size: needed(spec.size, 'size', context),
      points: needed(spec.points, 'points', context),
    };
    return {
      ...profileOf(makeShip(DEFAULT_RULESET.rules, { ...spec, ...figures })),
      cost: spec.cost ?? 0,
      ...given({ rate: spec.rate }),
      abilities: written.abilities
        ? idsIn(written.abilities, resolverOf(context), ['abilities'])
        : (old?.abilities ?? []),
    };
  },
  criticals: ({ damage, effect, marker }, old, { source, named }) => {
    const isBuiltIn = effect !== undefined && spellCritical(effect) !== undefined;
    const ofEffect = effect === undefined || isBuiltIn ? undefined : idNamed(named, 'marker', effect);
    if (effect !== undefined && !isBuiltIn && ofEffect === undefined) {
      const choices = [...CRITICALS, ...named.markers.map(({ id }) => id)];
      throw source.error({ code: 'unknown-choice', found: effect, choices }, ['effect']);
    }
    return given({
      dice: damage === undefined ? old?.dice : typeof damage === 'number' ? undefined : damage,
      marker:
        marker === undefined
          ? isBuiltIn
            ? undefined
            : (ofEffect ?? old?.marker)
          : referredTo(source, named, 'marker', marker, ['marker']),
    });
  },
  toHitRows: ({ value }, old, context) => ({ value: needed(value ?? old?.value, 'value', context) }),
};

function sourceAt(source: Source, { path, keys }: RowDraft): Source {
  const value: Record<string, unknown> = Object.create(null) as Record<string, unknown>;
  for (const [key, each, at] of keys) {
    if (key in value) throw source.error({ code: 'repeated-key', key }, at);
    value[key] = each;
  }
  return {
    value,
    error(problem, [first, ...rest] = []) {
      const key = keys.find(([name]) => first !== undefined && fold(name) === fold(String(first)));
      return source.error(problem, key ? [...key[2], ...rest] : path);
    },
  };
}

/** A nation or an upgrade with no name of its own, and an id close to one that exists, is a slip of the pen. */
function checkNewId(
  source: Source,
  base: Definitions,
  { table, id, upgrade, path }: RowDraft,
  written: object,
): void {
  const list = { abilities: 'marker', markers: 'ability', classes: 'class' } as const;
  const taken =
    table in list
      ? idNamed(base, list[table as keyof typeof list], id)
      : table === 'ammunition' && id === BALL;
  if (taken) throw source.error({ code: 'taken-id', found: id }, path);
  if (['name', 'effects', 'abilities'].some((key) => key in written) || (table !== 'nations' && !upgrade))
    return;
  const choices: readonly string[] = upgrade ? UPGRADES : base.nations.map((each) => each.id);
  if (!choices.includes(id) && nearest(id, choices) !== null)
    throw source.error({ code: 'unknown-key', found: id, choices }, path);
}

function rowFrom<T extends DefinitionTable>(
  table: T,
  written: WrittenRow<T>,
  base: Definitions,
  context: RowContext,
): RowOf<T> {
  const { id } = context.draft;
  const known = rowOf(base, table, id);
  const old = written.replace ? undefined : known;
  const name = written.name ?? old?.name ?? (table === 'criticals' ? undefined : id);
  const made = MAKERS[table](written, old, context);
  const row = { ...made, id, ...given({ name }), standing: written.standing ?? known?.standing } as RowOf<T>;
  if (known !== undefined && isSameRow(table, row, known)) return known;
  return { ...row, standing: written.standing ?? 'house' };
}

/** A row of criticals that says no more than its settings. */
function isBlank({ name, dice, marker }: RowOf<'criticals'>): boolean {
  return (name ?? dice ?? marker) === undefined;
}

function checkGrants(source: Source, definitions: Definitions, drafts: Drafts): void {
  const holders = [...drafts.rows.values()].filter(({ table }) =>
    ['abilities', 'markers', 'nations'].includes(table),
  );
  const fault = grantFault(definitions, holders);
  if (fault === null) return;
  const { id, path } = fault.holder;
  throw fault.problem === 'grants-itself'
    ? source.error({ code: 'grants-itself', found: id }, path)
    : source.error({ code: 'limit', limit: 'effects', most: DEFINITION_LIMITS.effectsInAll }, path);
}

export function definitionsOf(source: Source, drafts: Drafts, base: Definitions): Definitions {
  if (drafts.rows.size === 0 && drafts.battle === null) return base;
  const schemas = rowSchemas();
  let named = base;
  const read = [...drafts.rows.values()].map((draft) => {
    const { table, id, path } = draft;
    const inner = sourceAt(source, draft);
    const written = check<WrittenRow<typeof table>>(
      schemas[table] as Schema<WrittenRow<typeof table>>,
      inner,
    );
    const known = rowOf(base, table, id);
    if (known === undefined) checkNewId(source, table === 'classes' ? BUILT_IN : named, draft, written);
    named = withRow(named, table, { ...known, id, name: written.name ?? known?.name } as RowOf<typeof table>);
    const most = DEFINITION_LIMITS.rows;
    if (named[table].length > most + BUILT_IN[table].length)
      throw source.error({ code: 'limit', limit: 'items', most }, path.slice(0, -1));
    return { draft, written, source: inner };
  });
  let definitions = base;
  for (const { draft, written, source: inner } of read) {
    const row = rowFrom(draft.table, written, base, { source: inner, draft, named });
    if (row !== rowOf(base, draft.table, draft.id)) definitions = withRow(definitions, draft.table, row);
  }
  if (definitions.criticals.some(isBlank))
    definitions = { ...definitions, criticals: definitions.criticals.filter((row) => !isBlank(row)) };
  if (drafts.battle !== null) {
    const [, value, path] = drafts.battle;
    const resolve: Resolver = (list, written, at) => referredTo(source, named, list, written, at);
    definitions = { ...definitions, battle: idsIn(check(schemas.ids, source, value, path), resolve, path) };
  }
  checkGrants(source, definitions, drafts);
  return TABLES.every((table) => isSameList(definitions[table], base[table])) &&
    isSameList(definitions.battle, base.battle)
    ? base
    : definitions;
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((each, at) => each === b[at]);
}

/** Reads what `definitionsData` gave, where it is kept apart from the settings. */
export function definitionsFrom(source: Source, value: unknown, path: Path = []): Definitions {
  if (value === undefined) return BUILT_IN;
  if (!isMap(value)) throw source.error(expected('map', value), path);
  const entries = Object.entries(value).map(([key, each]) => [key, each, [...path, key]] as const);
  const drafts = draftsOf(source, entries, BUILT_IN);
  const [stray] = drafts.settings;
  if (stray) throw source.error({ code: 'unknown-key', found: stray[0], choices: TABLES }, stray[2]);
  return definitionsOf(source, drafts, BUILT_IN);
}

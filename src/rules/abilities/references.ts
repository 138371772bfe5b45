// Which rows of a ruleset name another.
import { TABLES, type Definitions, type DefinitionTable, type RowKey, type RowOf } from './definitions.js';
import { CONDITIONS, HOOKS, type Conditions } from './grammar.js';
import { checksOf } from './holdings.js';
import type { Reference, ValueType } from './values.js';

/** What an effect calls a row of each table. Abilities and markers share their ids. */
export const REFERENCE_TO: { readonly [T in DefinitionTable]?: Reference } = {
  abilities: 'ability',
  markers: 'ability',
  nations: 'nation',
  classes: 'class',
  ammunition: 'ammunition',
};

function idsIn(type: ValueType, value: unknown, to: Reference): string[] {
  if (type.kind === 'list') return (value as readonly unknown[]).flatMap((each) => idsIn(type.of, each, to));
  return type.kind === 'reference' && type.to === to ? [String(value)] : [];
}

function idsNamedBy(row: RowOf<DefinitionTable>, to: Reference): string[] {
  const inConditions = (when: Conditions | undefined): string[] =>
    checksOf(when).flatMap(([name, value]) => idsIn(CONDITIONS[name].value, value, to));
  const effects = 'effects' in row ? row.effects : [];
  return [
    ...effects.flatMap(({ hook, value, when }) => [
      ...idsIn(HOOKS[hook].value, value, to),
      ...inConditions(when),
    ]),
    ...('only' in row ? inConditions(row.only) : []),
    ...(to === 'ability' && 'abilities' in row ? row.abilities : []),
    ...(to === 'ability' && 'marker' in row && row.marker !== undefined ? [row.marker] : []),
  ];
}

/** The other rows that name this one. */
export function rowsNaming(definitions: Definitions, named: RowKey): RowKey[] {
  const to = REFERENCE_TO[named.table];
  if (to === undefined) return [];
  return TABLES.flatMap((table) => {
    const rows: readonly RowOf<DefinitionTable>[] = definitions[table];
    return rows
      .filter(
        (row) => (table !== named.table || row.id !== named.id) && idsNamedBy(row, to).includes(named.id),
      )
      .map(({ id }) => ({ table, id }));
  });
}

// A row of the definitions as the editor holds it, and the ways in which it changes a ruleset.
import { idNamed } from '../../../../files/definitions/names.js';
import { definitionsFrom } from '../../../../files/definitions/read.js';
import { definitionsData, isOwnRow, isSameRow } from '../../../../files/definitions/write.js';
import { sourceOf } from '../../../../files/file-error.js';
import { fold } from '../../../../files/spelling.js';
import { BUILT_IN } from '../../../../rules/abilities/built-in.js';
import { rowOf, withRow } from '../../../../rules/abilities/definitions.js';
import type {
  Definitions,
  DefinitionTable,
  OwnCritical,
  RowKey,
  RowOf,
} from '../../../../rules/abilities/definitions.js';
import { REFERENCE_TO } from '../../../../rules/abilities/references.js';
import { shipClass } from '../../../../rules/classes.js';
import { profileOf } from '../../../../rules/fleet.js';
import { amend, confirm, isRulePath, redefine, reset } from '../../../../rules/ruleset.js';
import type { RulePath, Ruleset } from '../../../../rules/ruleset.js';
import type { Critical } from '../../../../rules/terms.js';
import { CRITICAL_PLACES, rowStanding } from '../../../../text/rules/rows.js';

/** A critical is edited whole, although its number and its built-in effect are settings. */
export interface WholeCritical extends OwnCritical {
  readonly damage: number;
  readonly effect: Critical;
}

export type EditedRow<T extends DefinitionTable> = T extends 'criticals' ? WholeCritical : RowOf<T>;

/** A row that is not in the ruleset yet has an empty id. */
export type RowEntry = {
  [T in DefinitionTable]: { readonly table: T; readonly row: EditedRow<T> };
}[DefinitionTable];

export type OpenTable = Exclude<DefinitionTable, 'criticals'>;

const BLANK = { id: '', name: '', standing: 'house' } as const;
const PATTERN = shipClass('5th-rate');

const BLANK_ROWS: { readonly [T in OpenTable]: RowOf<T> } = {
  abilities: { ...BLANK, kind: 'other', cost: 0, effects: [] },
  nations: { ...BLANK, abilities: [], effects: [] },
  markers: { ...BLANK, until: 'removed', effects: [] },
  ammunition: { ...BLANK, weapons: ['light', 'heavy', 'carronade'], pointBlank: false },
  classes: { ...profileOf(PATTERN), ...BLANK, cost: PATTERN.cost, abilities: [] },
  toHitRows: { ...BLANK, value: -1 },
};

export function blankEntry(table: OpenTable): RowEntry {
  return { table, row: BLANK_ROWS[table] } as RowEntry;
}

export function keysOf({ rules }: Ruleset, table: DefinitionTable): RowKey[] {
  const ids =
    table === 'criticals' ? [...CRITICAL_PLACES.keys()] : rules.definitions[table].map(({ id }) => id);
  return ids.map((id) => ({ table, id }));
}

export function entryOf(ruleset: Ruleset, key: RowKey): RowEntry | undefined {
  const { table, id } = key;
  const row = rowOf(ruleset.rules.definitions, table, id);
  if (table !== 'criticals') return row && ({ table, row } as RowEntry);
  const place = CRITICAL_PLACES.get(id);
  const standing = rowStanding(ruleset, key);
  return place && { table, row: { ...row, ...ruleset.rules.criticals[place.aim][place.face], id, standing } };
}

export function isBuiltIn({ table, id }: RowKey): boolean {
  return table === 'criticals' || rowOf(BUILT_IN, table, id) !== undefined;
}

/** The row that a file would take this name for. */
export function idCalled(definitions: Definitions, table: OpenTable, name: string): string | undefined {
  return idNamed(definitions, REFERENCE_TO[table] ?? 'toHitRow', name);
}

/** In a file, this key under `ammunition` is a setting. */
const RESERVED_ID = 'enabled';
const ID_LENGTH = 40;

export function freeId(definitions: Definitions, table: OpenTable, name: string): string {
  const words = name
    .split(/[\s-]+/)
    .map(fold)
    .filter(Boolean);
  const stem = Array.from(words.join('-')).slice(0, ID_LENGTH).join('') || 'own';
  const isTaken = (id: string): boolean =>
    fold(id) === RESERVED_ID || idCalled(definitions, table, id) !== undefined;
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

function criticalPaths(id: string): RulePath[] {
  return [`criticals.${id}.damage`, `criticals.${id}.effect`].filter(isRulePath);
}

/** A built-in row is put back as it was; any other is deleted. */
export function withoutEntry(ruleset: Ruleset, { table, id }: RowKey): Ruleset {
  const { definitions } = ruleset.rules;
  const builtIn = rowOf(BUILT_IN, table, id);
  if (builtIn) return redefine(ruleset, withRow(definitions, table, builtIn));
  const rows: readonly RowOf<DefinitionTable>[] = definitions[table];
  const left = redefine(ruleset, { ...definitions, [table]: rows.filter((row) => row.id !== id) });
  return table === 'criticals' ? reset(left, criticalPaths(id)) : left;
}

function withCritical(ruleset: Ruleset, { damage, effect, ...row }: WholeCritical): Ruleset {
  const { id, name, dice, marker, standing } = row;
  const amended = amend(withoutEntry(ruleset, { table: 'criticals', id }), {
    ...(dice === undefined && { [`criticals.${id}.damage`]: damage }),
    ...(marker === undefined && { [`criticals.${id}.effect`]: effect }),
  });
  const marked = standing === 'confirmed' ? confirm(amended, criticalPaths(id)) : amended;
  if ((name ?? dice ?? marker) === undefined) return marked;
  const own = { ...row, standing: standing === 'confirmed' ? standing : 'house' } as const;
  return redefine(marked, withRow(marked.rules.definitions, 'criticals', own));
}

/** Unless it is confirmed, a row that is as it was built in, or as it was saved, stands as that does. */
function withStanding<T extends OpenTable>(definitions: Definitions, table: T, row: RowOf<T>): RowOf<T> {
  if (row.standing === 'confirmed') return row;
  const same = [rowOf(BUILT_IN, table, row.id), rowOf(definitions, table, row.id)].find(
    (known) =>
      known &&
      known.standing !== 'confirmed' &&
      isSameRow(table, known, { ...row, standing: known.standing }),
  );
  return same ?? { ...row, standing: 'house' };
}

/** As in a file, ammunition of the ruleset's own switches the choice on. The result may be unsound: see `checked`. */
export function withEntry(ruleset: Ruleset, entry: RowEntry): Ruleset {
  if (entry.table === 'criticals') return withCritical(ruleset, entry.row);
  const { definitions } = ruleset.rules;
  const { table, row } = entry;
  const changed = redefine(ruleset, withRow(definitions, table, withStanding(definitions, table, row)));
  const isNewAmmunition = table === 'ammunition' && !rowOf(definitions, table, row.id);
  return isNewAmmunition ? amend(changed, { 'ammunition.enabled': true }) : changed;
}

/** The ruleset as it would be read back once saved. Throws the FileError that reading it would. */
export function checked(ruleset: Ruleset): Ruleset {
  return redefine(ruleset, definitionsFrom(sourceOf(null), definitionsData(ruleset.rules.definitions)));
}

/** Whether the row was added, changed or confirmed. */
export function isOwn({ rules, marks }: Ruleset, { table, id }: RowKey): boolean {
  const row = rowOf(rules.definitions, table, id);
  return row ? isOwnRow(table, row) : criticalPaths(id).some((path) => marks[path] !== undefined);
}

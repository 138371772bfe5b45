// Definitions as a ruleset's file holds them.
import { BUILT_IN } from '../../rules/abilities/built-in.js';
import {
  rowOf,
  TABLES,
  type Definitions,
  type DefinitionTable,
  type RowOf,
  formatDice,
} from '../../rules/abilities/definitions.js';
import { formatGuns } from '../../rules/guns.js';
import { MOUNTS } from '../../rules/terms.js';
import { given, unlessEmpty } from '../write.js';
import { conditionsData, effectData, usesData } from './effect.js';

const WRITERS: { readonly [T in DefinitionTable]: (row: RowOf<T>) => object } = {
  abilities: ({ kind, cost, uses, only, rate, reminder, effects }) => ({
    kind: kind === 'other' ? undefined : kind,
    cost: cost || undefined,
    ...usesData(uses),
    only: conditionsData(only),
    rate,
    reminder,
    effects: effects.map(effectData),
  }),
  nations: ({ abilities, effects }) => ({
    abilities: unlessEmpty(abilities),
    effects: unlessEmpty(effects.map(effectData)),
  }),
  markers: ({ until, effects }) => ({ until, effects: effects.map(effectData) }),
  ammunition: ({
    weapons,
    range,
    aim,
    toHit,
    eachHit,
    damage,
    pointBlank,
    criticalOn,
    onHit,
    onCritical,
    kinds,
  }) => ({
    weapons,
    range,
    aim,
    toHit,
    eachHit,
    damage,
    pointBlank,
    criticalOn,
    onHit,
    onCritical,
    kinds,
  }),
  classes: ({ kind, size, points, break: breaks, knots, turn, guns, rig, cost, rate, abilities }) => ({
    ...{ kind, size, points, break: breaks, knots, turn },
    guns: {
      ...Object.fromEntries(MOUNTS.map((mount) => [mount, formatGuns(guns[mount])])),
      ...(guns.oneFace && { oneFace: true }),
    },
    ...{ rig, cost, rate, abilities: unlessEmpty(abilities) },
  }),
  criticals: ({ dice, marker }) => ({ damage: dice && formatDice(dice), marker }),
  toHitRows: ({ value }) => ({ value }),
};

function rowData<T extends DefinitionTable>(table: T, row: RowOf<T>): Record<string, unknown> {
  const { name, standing } = row;
  return given({ name, standing, ...WRITERS[table](row) });
}

export function isSameRow<T extends DefinitionTable>(table: T, a: RowOf<T>, b: RowOf<T>): boolean {
  return a === b || JSON.stringify(rowData(table, a)) === JSON.stringify(rowData(table, b));
}

/** Whether a club has added the row, or changed or confirmed a built-in one. */
export function isOwnRow<T extends DefinitionTable>(table: T, row: RowOf<T>): boolean {
  const builtIn = rowOf(BUILT_IN, table, row.id);
  return builtIn === undefined || !isSameRow(table, row, builtIn);
}

/**
 * The rows that are not as they were built in, and any `also` wanted, each in full. Empty for the default.
 * A row of criticals is under its dotted id, such as `low.5`.
 */
export function definitionsData(
  definitions: Definitions,
  also: (table: DefinitionTable, id: string) => boolean = () => false,
): Record<string, unknown> {
  const tableData = (table: DefinitionTable): object | undefined => {
    const rows: readonly RowOf<typeof table>[] = definitions[table];
    const written = rows.filter((row) => also(table, row.id) || isOwnRow(table, row));
    const whole = (row: RowOf<typeof table>): object => ({
      ...rowData(table, row),
      ...(rowOf(BUILT_IN, table, row.id) && { replace: true }),
    });
    return unlessEmpty(Object.fromEntries(written.map((row) => [row.id, whole(row)])));
  };
  const isUsual = definitions.battle.join() === BUILT_IN.battle.join();
  return given({
    ...Object.fromEntries(TABLES.map((table) => [table, tableData(table)])),
    battle: isUsual ? undefined : definitions.battle,
  });
}

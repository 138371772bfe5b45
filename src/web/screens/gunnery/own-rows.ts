// The rows that a situation's file or link defines, laid over those in force.
import type { Situation } from '../../../gunnery/ruling.js';
import { BUILT_IN } from '../../../rules/abilities/built-in.js';
import { rowOf, TABLES, withRow } from '../../../rules/abilities/definitions.js';
import type { Definitions, DefinitionTable, RowOf } from '../../../rules/abilities/definitions.js';
import { catalogueOf } from '../../../rules/abilities/catalogue.js';

/** Stands among the keys for what the whole battle holds. */
const BATTLE = 'battle';

function rowsIn(
  definitions: Definitions,
): { key: string; table: DefinitionTable; row: RowOf<DefinitionTable> }[] {
  return TABLES.flatMap((table) =>
    definitions[table].map((row) => ({ key: `${table}.${row.id}`, table, row })),
  );
}

/** The keys, such as `ammunition.bar`, of the rows of `own` that `other` lacks or has differently. */
export function rowsUnlike(own: Definitions, other: Definitions = BUILT_IN): string[] {
  if (own === other) return [];
  const unlike = rowsIn(own).filter(({ table, row }) => {
    const theirs = rowOf(other, table, row.id);
    return theirs !== row && JSON.stringify(theirs) !== JSON.stringify(row);
  });
  return [...unlike.map(({ key }) => key), ...(own.battle.join() === other.battle.join() ? [] : [BATTLE])];
}

export function withRowsOf(base: Definitions, own: Definitions, keys: readonly string[]): Definitions {
  return rowsIn(own)
    .filter(({ key }) => keys.includes(key))
    .reduce(
      (all, { table, row }) => withRow(all, table, row),
      keys.includes(BATTLE) ? { ...base, battle: own.battle } : base,
    );
}

/** Takes out whatever its rules do not define, so that it can still be saved and read back. */
export function withKnownRows(situation: Situation): Situation {
  const {
    ruleset: { rules },
    ships,
    areas,
    shot,
  } = situation;
  const known = (table: DefinitionTable, id: string | null = null): string | null =>
    id !== null && rowOf(rules.definitions, table, id) ? id : null;
  const isAbility = (id: string): boolean => catalogueOf(rules).abilities.has(id);
  const { ammunition, switches } = shot;
  return {
    ...situation,
    ships: ships.map((ship) => ({
      ...ship,
      nation: known('nations', ship.nation),
      ownClass: known('classes', ship.ownClass),
      abilities: ship.abilities.filter(isAbility),
      markers: ship.markers.filter(isAbility),
    })),
    ...(areas && { areas: areas.filter(({ ability }) => isAbility(ability)) }),
    shot: {
      ...shot,
      ...(ammunition !== undefined && {
        ammunition: (rules.ammunition.enabled && known('ammunition', ammunition)) || undefined,
      }),
      ...(switches && { switches: switches.filter((id) => known('toHitRows', id)) }),
    },
  };
}

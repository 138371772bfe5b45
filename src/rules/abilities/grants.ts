import { DEFINITION_LIMITS } from '../limits.js';
import type { Definitions, DefinitionTable } from './definitions.js';

interface RowKey {
  readonly table: DefinitionTable;
  readonly id: string;
}

export interface GrantFault<T> {
  readonly holder: T;
  readonly problem: 'grants-itself' | 'too-many';
}

/** The first of these rows that grants itself, by any way, or that comes to too many effects with all that it grants. */
export function grantFault<T extends RowKey>(
  definitions: Definitions,
  holders: readonly T[],
): GrantFault<T> | null {
  const byId = new Map(
    [...definitions.abilities, ...definitions.markers].map((row) => [row.id, row.effects]),
  );
  let tooMany: GrantFault<T> | null = null;
  for (const holder of holders) {
    const nation =
      holder.table === 'nations' ? definitions.nations.find(({ id }) => id === holder.id) : undefined;
    // Each way to an effect counts, since each may bring it under other conditions.
    const effects = nation
      ? [...nation.effects, ...nation.abilities.flatMap((id) => byId.get(id) ?? [])]
      : [...(byId.get(holder.id) ?? [])];
    for (const effect of effects) {
      if (effect.hook !== 'grant' || effects.length > DEFINITION_LIMITS.effectsInAll) continue;
      if (nation === undefined && effect.value === holder.id) return { holder, problem: 'grants-itself' };
      effects.push(...(byId.get(effect.value) ?? []));
    }
    if (effects.length > DEFINITION_LIMITS.effectsInAll) tooMany ??= { holder, problem: 'too-many' };
  }
  return tooMany;
}

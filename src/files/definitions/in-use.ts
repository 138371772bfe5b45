import { HULLS, INITIAL_BROADSIDE } from '../../rules/abilities/built-in/general.js';
import { catalogueOf, grantedBy, grantsIn } from '../../rules/abilities/catalogue.js';
import { rowOf, type DefinitionTable } from '../../rules/abilities/definitions.js';
import type { Area } from '../../rules/placing.js';
import type { Rules } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';
import { definitionsData } from './write.js';

/** With every built-in row that a game of these ships can come to, so that it keeps them whatever a later release changes. */
export function definitionsInUse(
  rules: Rules,
  ships: readonly Ship[],
  areas: readonly Area[] = [],
): Record<string, unknown> {
  const { definitions } = rules;
  const catalogue = catalogueOf(rules);
  const nations = new Set(ships.flatMap(({ nation }) => nation ?? []));
  const held = [
    ...ships.flatMap((ship) => [
      ...ship.abilities,
      ...ship.upgrades,
      ...(rowOf(definitions, 'classes', ship.ownClass ?? '')?.abilities ?? []),
    ]),
    ...areas.map(({ ability }) => ability),
    ...definitions.markers.map(({ id }) => id),
    HULLS,
    ...definitions.battle,
    ...(rules.initialBroadside ? [INITIAL_BROADSIDE] : []),
  ];
  const abilities = grantedBy(catalogue.abilities, held);
  for (const id of abilities)
    for (const { effect } of catalogue.abilities.get(id) ?? [])
      if (effect.hook === 'nationalRules') nations.add(effect.value);
  const national = grantedBy(
    catalogue.abilities,
    [...nations].flatMap((id) => grantsIn(catalogue.nations.get(id) ?? [])),
  );
  const isUsed = (table: DefinitionTable, id: string): boolean => {
    if (table === 'abilities') return abilities.has(id) || national.has(id);
    return table === 'nations' ? nations.has(id) : table !== 'ammunition' || rules.ammunition.enabled;
  };
  return { ...definitionsData(definitions, isUsed), battle: definitions.battle };
}

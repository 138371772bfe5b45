// What is against the rules of a list. None of it stops a fleet from being saved or played.
import { allHold } from './abilities/conditions.js';
import { citedIn, rowOf } from './abilities/definitions.js';
import { innateEffects } from './abilities/effects.js';
import type { Conditions } from './abilities/grammar.js';
import { checksOf } from './abilities/holdings.js';
import { famousShip } from './famous-ships.js';
import { fleetCost } from './fleet-cost.js';
import { boughtFor, isUpgrade, listedShip } from './fleet-prices.js';
import { knownNation, nationOf, type Fleet, type FleetShip } from './fleet.js';
import { sceneOfRules } from './placing.js';
import type { Rules } from './ruleset.js';

/** `ship` is a place in the list. */
export type FleetWarning =
  | { readonly code: 'over-limit'; readonly cost: number; readonly limit: number }
  | { readonly code: 'slots'; readonly ship: number; readonly count: number; readonly slots: number }
  | { readonly code: 'break'; readonly ship: number; readonly value: number; readonly points: number }
  | { readonly code: 'forbidden'; readonly ship: number; readonly by: string; readonly when: Conditions }
  | { readonly code: 'only'; readonly ship: number; readonly ability: string; readonly when: Conditions }
  | { readonly code: 'twice' | 'unknown-ability'; readonly ship: number; readonly ability: string };

export function slotsUsed(rules: Rules, ship: FleetShip): number {
  return boughtFor(ship).filter((id) => isUpgrade(rules, id)).length;
}

/** What an ability asks of the ship that has it, if she does not meet it. A fleet of no nation may have anyone. */
export function unmetFor(
  rules: Rules,
  fleet: Fleet,
  ship: FleetShip,
  ability: string,
): Conditions | undefined {
  const nation = knownNation(ship.nation || fleet.nation, rules);
  const nations = famousShip([ability])?.nations;
  const only = rowOf(rules.definitions, 'abilities', ability)?.only ?? { nation: nations };
  const checks = checksOf(only).filter(([name]) => name !== 'nation' || nation !== null);
  return allHold(checks, sceneOfRules(rules), listedShip(rules, ship, nation), {}) ? undefined : only;
}

function warningsOn(
  rules: Rules,
  fleet: Fleet,
  listed: FleetShip,
  ship: number,
  seen: Set<string>,
): FleetWarning[] {
  const warnings: FleetWarning[] = [];
  const [count, slots] = [slotsUsed(rules, listed), rules.fleet.slots[listed.size]];
  if (count > slots) warnings.push({ code: 'slots', ship, count, slots });
  if (listed.break > listed.points)
    warnings.push({ code: 'break', ship, value: listed.break, points: listed.points });
  for (const { rule } of innateEffects(
    rules,
    listedShip(rules, listed, nationOf(rules, fleet, listed)),
    'forbidden',
  )) {
    const cited = citedIn(rules.definitions, rule);
    warnings.push({ code: 'forbidden', ship, by: cited?.row.name ?? '', when: cited?.effect?.when ?? {} });
  }
  for (const ability of listed.abilities) {
    const kind = rowOf(rules.definitions, 'abilities', ability)?.kind;
    const when = unmetFor(rules, fleet, listed, ability);
    if (kind === undefined) warnings.push({ code: 'unknown-ability', ship, ability });
    if (when) warnings.push({ code: 'only', ship, ability, when });
    if (seen.has(ability)) warnings.push({ code: 'twice', ship, ability });
    if (kind === 'character' || kind === 'famous-ship') seen.add(ability);
  }
  return warnings;
}

export function fleetWarnings(rules: Rules, fleet: Fleet): FleetWarning[] {
  const [cost, { limit }] = [fleetCost(fleet), fleet];
  const seen = new Set<string>();
  return [
    ...(limit !== null && cost > limit ? [{ code: 'over-limit', cost, limit } as const] : []),
    ...fleet.ships.flatMap((ship, at) => warningsOn(rules, fleet, ship, at, seen)),
  ];
}

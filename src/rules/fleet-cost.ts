import { rowOf } from './abilities/definitions.js';
import type { Fleet, FleetShip } from './fleet.js';
import type { Rules } from './ruleset.js';

type Priced = Pick<FleetShip, 'hullCost' | 'upgrades' | 'crew'> & Partial<Pick<FleetShip, 'abilities'>>;

const CREW_STEPS = { inexperienced: -1, regular: 0, veteran: 1 } as const;

export function upgradesCost(rules: Rules, { upgrades }: Pick<Priced, 'upgrades'>): number {
  return upgrades.reduce((total, upgrade) => total + rules.upgrades[upgrade].cost, 0);
}

export function abilitiesCost(rules: Rules, { abilities = [] }: Pick<Priced, 'abilities'>): number {
  return abilities.reduce((total, id) => total + (rowOf(rules.definitions, 'abilities', id)?.cost ?? 0), 0);
}

/** What her crew adds or saves: so much for each started step of her cost, upgrades included. */
export function crewCost(rules: Rules, ship: Priced): number {
  const { points, forEach } = rules.fleet.crewCost;
  const fitted = ship.hullCost + upgradesCost(rules, ship);
  return Math.max(-fitted, CREW_STEPS[ship.crew] * points * Math.ceil(fitted / forEach)) + 0;
}

/** What the ruleset asks for a ship. Her list may say otherwise. */
export function priceOf(rules: Rules, ship: Priced): number {
  return ship.hullCost + upgradesCost(rules, ship) + abilitiesCost(rules, ship) + crewCost(rules, ship);
}

/** Costs are kept to hundredths, so that a sum of them shows no binary dust. */
export function sumOfCosts(costs: readonly number[]): number {
  return costs.reduce((total, cost) => total + Math.round(cost * 100), 0) / 100;
}

/** An even share each, with what is left over on the first. */
export function shareOf(cost: number, count: number, at: number): number {
  const each = Math.trunc(cost / count);
  return at > 0 ? each : sumOfCosts([cost, -each * (count - 1)]);
}

export function fleetCost(fleet: Fleet): number {
  return sumOfCosts([fleet.extraCost, ...fleet.ships.map(({ cost }) => cost)]);
}

/** None of these stops a fleet from being saved or played. `ship` is a place in the list. */
export type FleetWarning =
  | { readonly code: 'over-limit'; readonly cost: number; readonly limit: number }
  | { readonly code: 'break'; readonly ship: number; readonly value: number; readonly points: number }
  | { readonly code: 'slots'; readonly ship: number; readonly count: number; readonly slots: number };

export function fleetWarnings(rules: Rules, fleet: Fleet): FleetWarning[] {
  const { limit } = fleet;
  const cost = fleetCost(fleet);
  const warnings: FleetWarning[] =
    limit !== null && cost > limit ? [{ code: 'over-limit', cost, limit }] : [];
  for (const [ship, { size, upgrades }] of fleet.ships.entries()) {
    const slots = rules.fleet.slots[size];
    if (upgrades.length > slots) warnings.push({ code: 'slots', ship, count: upgrades.length, slots });
  }
  for (const [ship, { break: value, points }] of fleet.ships.entries()) {
    if (value > points) warnings.push({ code: 'break', ship, value, points });
  }
  return warnings;
}

import { rowOf } from './abilities/definitions.js';
import { addedOnList, withFigures, type FigureHook } from './abilities/figures.js';
import { shipClass } from './classes.js';
import { priceOf, sumOfCosts } from './fleet-cost.js';
import { profileOf, type FleetShip } from './fleet.js';
import type { Rules } from './ruleset.js';
import { makeShip, type ShipSpec } from './ship.js';

/** A class, her own size and points, or a class with some figures changed. Figures given count her upgrades. */
export type FleetShipSpec = Omit<ShipSpec, 'id' | 'side' | 'nation'> &
  Partial<Pick<FleetShip, 'type' | 'nation' | 'hullCost' | 'cost'>>;

/** Settles every figure that is not given, from her class and the ruleset. */
export function makeFleetShip(rules: Rules, given: FleetShipSpec): FleetShip {
  const ship = makeShip(rules, { ...given, id: '', side: '', nation: null });
  const { name, crew, upgrades, abilities, ownClass, notes } = ship;
  const own = ownClass === null ? undefined : rowOf(rules.definitions, 'classes', ownClass);
  const hullCost =
    given.hullCost ?? (ship.class ? shipClass(ship.class).cost : (own?.cost ?? given.cost ?? 0));
  return {
    name,
    class: ship.class,
    type: given.type ?? own?.name ?? '',
    ...profileOf(ship),
    crew,
    nation: given.nation ?? '',
    upgrades,
    abilities,
    ownClass,
    hullCost,
    cost: given.cost ?? priceOf(rules, { hullCost, upgrades, abilities, crew }),
    notes,
  };
}

export type Refit = Partial<Pick<FleetShip, 'crew' | 'upgrades' | 'abilities' | 'hullCost'>>;

/** Her figures and cost move by what the change is worth, so whatever is her own (an admiral's cost) stays. */
export function refit(rules: Rules, ship: FleetShip, change: Refit): FleetShip {
  const after = { ...ship, ...change };
  const worth = (fitted: FleetShip, hook: FigureHook): number =>
    addedOnList(rules, { ...fitted, nation: null, markers: [] }, hook);
  return {
    ...withFigures(after, (hook) => worth(after, hook) - worth(ship, hook)),
    cost: Math.max(0, sumOfCosts([ship.cost, priceOf(rules, after), -priceOf(rules, ship)])),
  };
}

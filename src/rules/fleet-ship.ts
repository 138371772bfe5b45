import { shipClass } from './classes.js';
import { priceOf, sumOfCosts } from './fleet-cost.js';
import { profileOf, type FleetShip } from './fleet.js';
import { bonuses, type Hook } from './hooks.js';
import { totalOf, type Rules } from './ruleset.js';
import { makeShip, type ShipSpec } from './ship.js';
import type { Upgrade } from './terms.js';

/** A class, her own size and points, or a class with some figures changed. Figures given count her upgrades. */
export type FleetShipSpec = Omit<ShipSpec, 'id' | 'side' | 'nation'> &
  Partial<Pick<FleetShip, 'type' | 'nation' | 'hullCost' | 'cost'>>;

/** Settles every figure that is not given, from her class and the ruleset. */
export function makeFleetShip(rules: Rules, given: FleetShipSpec): FleetShip {
  const ship = makeShip(rules, { ...given, id: '', side: '', nation: null });
  const { name, crew, upgrades, notes } = ship;
  const hullCost = given.hullCost ?? (ship.class ? shipClass(ship.class).cost : (given.cost ?? 0));
  return {
    name,
    class: ship.class,
    type: given.type ?? '',
    ...profileOf(ship),
    crew,
    nation: given.nation ?? '',
    upgrades,
    hullCost,
    cost: given.cost ?? priceOf(rules, { hullCost, upgrades, crew }),
    notes,
  };
}

export type Refit = Partial<Pick<FleetShip, 'crew' | 'upgrades' | 'hullCost'>>;

/** Her figures and cost move by what the change is worth, so whatever is her own (an admiral's cost) stays. */
export function refit(rules: Rules, ship: FleetShip, change: Refit): FleetShip {
  const after = { ...ship, ...change };
  const worth = (upgrades: readonly Upgrade[], hook: Hook): number =>
    totalOf(bonuses(rules, { upgrades, nation: null, rig: 'none' }, hook));
  const moved = (figure: number, hook: Hook, least = 0): number =>
    Math.max(least, figure + worth(after.upgrades, hook) - worth(ship.upgrades, hook));
  const old = ship.guns.broadside;
  const broadside = {
    ...old,
    light: moved(old.light, 'light'),
    heavy: moved(old.heavy, 'heavy'),
    carronade: moved(old.carronade, 'carronade'),
  };
  return {
    ...after,
    points: moved(ship.points, 'points', 1),
    guns: { ...ship.guns, broadside },
    cost: Math.max(0, sumOfCosts([ship.cost, priceOf(rules, after), -priceOf(rules, ship)])),
  };
}

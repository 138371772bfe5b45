import { rowOf } from './abilities/definitions.js';
import { addedOnList, withFigures, type FigureHook } from './abilities/figures.js';
import { shipClass } from './classes.js';
import { famousShip } from './famous-ships.js';
import { sumOfCosts } from './fleet-cost.js';
import { pricesOf } from './fleet-prices.js';
import { nationOf, profileOf, type Fleet, type FleetShip, type Flag } from './fleet.js';
import type { Rules } from './ruleset.js';
import { makeShip, type ShipSpec } from './ship.js';
import type { Nation } from './terms.js';

/** A class, a famous ship, her own size and points, or one of these with some figures changed. Figures given count her upgrades. */
export type FleetShipSpec = Omit<ShipSpec, 'id' | 'side' | 'nation'> &
  Partial<Pick<FleetShip, 'type' | 'nation' | 'hullCost' | 'cost' | 'granted'>>;

const NO_FLAG: Flag = { nation: '', nationalRules: true };

/** Settles every figure that is not given, from her class and the ruleset. */
export function makeFleetShip(rules: Rules, given: FleetShipSpec, fleet = NO_FLAG): FleetShip {
  const famous = given.class || given.ownClass || given.size ? undefined : famousShip(given.abilities);
  const ship = makeShip(rules, { ...given, id: '', side: '', nation: null });
  const { name, upgrades, abilities, ownClass, notes } = ship;
  const own = rowOf(rules.definitions, famous ? 'abilities' : 'classes', famous?.ability ?? ownClass ?? '');
  const listed = {
    name,
    class: ship.class,
    type: given.type ?? own?.name ?? '',
    ...profileOf(ship),
    crew: given.crew ?? (famous ? 'veteran' : ship.crew),
    nation: given.nation ?? '',
    upgrades,
    abilities,
    ...(given.granted?.length ? { granted: given.granted } : {}),
    ownClass,
    hullCost:
      given.hullCost ?? (ship.class ? shipClass(ship.class) : (famous ?? own))?.cost ?? given.cost ?? 0,
    notes,
  };
  return { ...listed, cost: given.cost ?? pricesOf(rules, listed, nationOf(rules, fleet, listed)).total };
}

/** Her cost moves by what the change is worth, so whatever is her own (an unknown admiral's cost) stays. */
function costAfter(
  rules: Rules,
  ship: FleetShip,
  nation: Nation | null,
  after: FleetShip,
  next: Nation | null,
): number {
  const now = pricesOf(rules, after, next);
  // She may have been priced with no thought of her nation.
  if (ship.cost === pricesOf(rules, ship, null).total) return sumOfCosts([now.total]);
  const moved = sumOfCosts([ship.cost, now.total, -pricesOf(rules, ship, nation).total]);
  // What her list gave her for nothing is not paid back.
  return Math.max(0, Math.min(ship.cost, now.hull, now.total), moved);
}

export type Refit = Partial<Pick<FleetShip, 'crew' | 'upgrades' | 'abilities' | 'hullCost' | 'nation'>>;

export function refit(rules: Rules, ship: FleetShip, change: Refit, fleet = NO_FLAG): FleetShip {
  const after = { ...ship, ...change };
  const worth = (fitted: FleetShip, hook: FigureHook): number =>
    addedOnList(rules, { ...fitted, nation: null, markers: [] }, hook);
  return {
    ...withFigures(after, (hook) => worth(after, hook) - worth(ship, hook)),
    cost: costAfter(rules, ship, nationOf(rules, fleet, ship), after, nationOf(rules, fleet, after)),
  };
}

/** A fleet under another nation, or without its rules, at the prices that follow. */
export function withFlag(rules: Rules, fleet: Fleet, change: Partial<Flag>): Fleet {
  const after = { ...fleet, ...change };
  const ships = fleet.ships.map((ship) => ({
    ...ship,
    cost: costAfter(rules, ship, nationOf(rules, fleet, ship), ship, nationOf(rules, after, ship)),
  }));
  return { ...after, ships };
}

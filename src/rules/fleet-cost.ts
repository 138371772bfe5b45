import type { Fleet } from './fleet.js';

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

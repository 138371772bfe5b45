import { valueAt, type RulePath, type Rules } from './ruleset.js';

/** Two values that are each allowed, but make no sense unless they are in this order. */
export interface Contradiction {
  readonly lower: RulePath;
  readonly higher: RulePath;
  readonly mayEqual: boolean;
}

const atMost = (lower: RulePath, higher: RulePath): Contradiction => ({ lower, higher, mayEqual: true });

const ORDERS: readonly Contradiction[] = [
  atMost('bands.pointBlank', 'bands.effective'),
  atMost('weapons.mortar.leastRange', 'weapons.mortar.range'),
  atMost('weapons.rocket.leastRange', 'weapons.rocket.range'),
  atMost('sailing.legs.light', 'sailing.legs.battle'),
  atMost('sailing.legs.battle', 'sailing.legs.full'),
  { lower: 'wind.backsUpTo', higher: 'wind.veersFrom', mayEqual: false },
];

export function contradictions(rules: Rules): Contradiction[] {
  return ORDERS.filter(({ lower, higher, mayEqual }) => {
    const excess = Number(valueAt(rules, lower)) - Number(valueAt(rules, higher));
    return mayEqual ? excess > 0 : excess >= 0;
  });
}

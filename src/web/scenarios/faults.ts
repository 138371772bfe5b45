import { isOnTable, sidesOf, type Setup } from '../../battle/setup.js';
import { misplacement } from '../../rules/placing.js';
import type { Rules } from '../../rules/ruleset.js';
import type { Ship } from '../../rules/ship.js';

export interface ScenarioFault {
  readonly code: 'noShips' | 'oneSide' | 'offTable' | 'overlap' | 'aground' | 'same-id';
  readonly ships: readonly Ship[];
}

/** The first thing that keeps a scenario from being played. */
export function faultOf(rules: Rules, setup: Setup): ScenarioFault | null {
  const { ships, islands } = setup;
  const astray = ships.filter((ship) => !isOnTable(setup, ship));
  if (astray.length > 0) return { code: 'offTable', ships: astray };
  const misplaced = misplacement({ rules, ships, islands });
  if (misplaced !== null) {
    const places = 'other' in misplaced ? [misplaced.index, misplaced.other] : [misplaced.index];
    return { code: misplaced.problem, ships: places.flatMap((at) => ships[at] ?? []) };
  }
  return sidesOf(ships).length > 1 ? null : { code: ships.length === 0 ? 'noShips' : 'oneSide', ships: [] };
}

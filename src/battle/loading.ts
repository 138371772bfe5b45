import { changedLoads, loadOf, whyNotLoad, ammunitionFor } from '../rules/ammunition.js';
import { BALL } from '../rules/abilities/definitions.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { POSITIONS, type Position } from '../rules/terms.js';
import { refuse, Refused } from './refusal.js';
import type { Umpire } from './umpire.js';

export interface LoadOption {
  readonly from: Position;
  readonly ammunition: string;
}

/** What she could load in place of what each position is to have next turn. Empty when the rule is off. */
export function loadOptions(rules: Rules, ship: Ship): LoadOption[] {
  if (!rules.ammunition.enabled) return [];
  return POSITIONS.flatMap((from) =>
    [BALL, ...ammunitionFor(rules, ship, from).map(({ id }) => id)]
      .filter((id) => id !== loadOf(ship, from).next)
      .map((ammunition) => ({ from, ammunition })),
  );
}

export function checkAmmunition(rules: Rules, ship: Ship, { from, ammunition }: LoadOption): void {
  const reason = whyNotLoad(rules, ship, from, ammunition);
  if (reason === 'rule-off') refuse(reason);
  if (reason !== null) throw new Refused({ reason: 'shot', shot: { reason } });
}

export function load(umpire: Umpire, ship: Ship, option: LoadOption): void {
  const { rules } = umpire.battle;
  const { from: position, ammunition } = option;
  if (!rules.ammunition.enabled) refuse('rule-off');
  checkAmmunition(rules, ship, option);
  const loads = changedLoads(ship, position, { next: ammunition });
  umpire.emit({ type: 'loaded', ship: ship.id, position, ammunition, loads });
}

import { hasInnate } from '../rules/abilities/effects.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { ceaseFire, whyNotCeaseFire } from './cease-fire.js';
import { insist, type Reason } from './refusal.js';
import type { Move } from './state.js';
import type { Umpire } from './umpire.js';

export function hasOars(rules: Rules, ship: Ship): boolean {
  return rules.oars.enabled && ship.kind !== 'fort' && hasInnate(rules, ship, 'oars');
}

export function oarsCostShooting(rules: Rules, ship: Ship): boolean {
  return rules.oars.costsShooting && !hasInnate(rules, ship, 'freeOars');
}

/** Either way. `move` is null at a real table, where the players see to the moment. */
export function whyNotChangeOars(rules: Rules, ship: Ship, move: Move | null): Reason | null {
  if (!ship.rowing && !hasOars(rules, ship)) return rules.oars.enabled ? 'no-oars' : 'rule-off';
  if (ship.grappled.length > 0) return 'grappled';
  if (move?.step === 'move') return 'too-late';
  return oarsCostShooting(rules, ship) ? whyNotCeaseFire(ship) : null;
}

export function changeOars(umpire: Umpire, ship: Ship, move: Move | null, on: boolean): void {
  const { rules } = umpire.battle;
  insist(on === ship.rowing ? 'no-change' : whyNotChangeOars(rules, ship, move));
  umpire.emit({ type: 'oarsSet', ship: ship.id, on });
  if (oarsCostShooting(rules, ship)) ceaseFire(umpire, ship);
}

import type { Ship } from '../rules/ship.js';
import { whyNotBack } from './backing.js';
import { forceStop } from './forced-stop.js';
import { dealDamage } from './damage.js';
import { lose } from './losses.js';
import { insist, type Reason } from './refusal.js';
import type { Move } from './state.js';
import type { Umpire } from './umpire.js';

export function runAground(umpire: Umpire, ship: string): void {
  forceStop(umpire, ship, 'land');
  if (umpire.ship(ship).status !== 'fighting') return;
  const points = umpire.rollFor(ship, 'aground', umpire.battle.rules.sailing.agroundDie);
  dealDamage(umpire, 'aground', [{ ship, points, by: null }]);
}

export function whyNotWithdraw(move: Move): Reason | null {
  if (move.stop !== 'edge') return 'not-at-edge';
  return whyNotBack(move);
}

export function withdraw(umpire: Umpire, ship: Ship, move: Move): void {
  insist(whyNotWithdraw(move));
  lose(umpire, ship.id, 'withdrew');
}

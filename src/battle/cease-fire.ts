import type { Ship } from '../rules/ship.js';
import { insist, type Reason } from './refusal.js';
import type { Umpire } from './umpire.js';

export function whyNotCeaseFire(ship: Ship): Reason | null {
  if (ship.grappled.length > 0) return 'grappled';
  return ship.fired.length > 0 ? 'has-fired' : null;
}

export function ceaseFire(umpire: Umpire, ship: Ship): void {
  insist(whyNotCeaseFire(ship));
  if (!ship.ceasedFire) umpire.emit({ type: 'ceasedFire', ship: ship.id });
}

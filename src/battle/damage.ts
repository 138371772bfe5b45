import type { Damage } from '../gunnery/roll.js';
import { isBroken } from '../rules/ship.js';
import type { Critical } from '../rules/terms.js';
import { applyCritical } from './criticals.js';
import type { Cause } from './events.js';
import { lose } from './losses.js';
import { testToStrike } from './striking.js';
import type { Umpire } from './umpire.js';

export interface DamageDealt extends Damage {
  readonly by: string | null;
}

/**
 * Deals damage that lands together. Ships that it takes below the break value test last of all, so that a
 * critical on the crew counts against the test that its own shot causes.
 */
export function dealDamage(
  umpire: Umpire,
  cause: Cause,
  dealt: readonly DamageDealt[],
  criticals: readonly { readonly ship: string; readonly effect: Critical }[] = [],
): void {
  const breaking: string[] = [];
  for (const { ship: id, points, by } of dealt) {
    const ship = umpire.ship(id);
    if (points === 0 || ship.status !== 'fighting') continue;
    const left = Math.max(0, ship.points - points);
    umpire.emit({ type: 'damaged', ship: id, points, left, cause, by });
    if (left === 0) lose(umpire, id, 'sunk');
    else if (!isBroken(ship) && isBroken(umpire.ship(id))) breaking.push(id);
  }
  for (const { ship, effect } of criticals)
    if (umpire.ship(ship).status === 'fighting') applyCritical(umpire, ship, effect);
  for (const id of breaking) if (umpire.ship(id).status === 'fighting') testToStrike(umpire, id);
}

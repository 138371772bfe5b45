import type { Damage } from '../gunnery/roll.js';
import { bonuses } from '../rules/abilities/effects.js';
import { isBroken, isFriend } from '../rules/ship.js';
import type { Cause } from './events.js';
import { lose } from './losses.js';
import { testToStrike } from './striking.js';
import type { Umpire } from './umpire.js';

export interface DamageDealt extends Damage {
  readonly by: string | null;
}

/**
 * Deals damage that lands together. Ships that it takes below the break value test last of all, after the `lasting`
 * effects, so that a critical on the crew counts against the test that its own shot causes.
 */
export function dealDamage(
  umpire: Umpire,
  cause: Cause,
  dealt: readonly DamageDealt[],
  lasting?: () => void,
): void {
  const hurt: { id: string; by: string | null; broke: boolean }[] = [];
  for (const { ship: id, points, by } of dealt) {
    const ship = umpire.ship(id);
    if (points === 0 || ship.status !== 'fighting') continue;
    const left = Math.max(0, ship.points - points);
    umpire.emit({ type: 'damaged', ship: id, points, left, cause, by });
    if (left === 0) lose(umpire, id, 'sunk');
    else hurt.push({ id, by, broke: !isBroken(ship) && isBroken(umpire.ship(id)) });
  }
  lasting?.();
  for (const { id, by, broke } of hurt) {
    const target = umpire.ship(id);
    if (target.status !== 'fighting') continue;
    const dealer = by === null ? undefined : umpire.ship(by);
    const forced =
      dealer && !isFriend(dealer, target.side)
        ? bonuses(umpire.battle, dealer, 'forceStrike', { target })
        : [];
    if (broke || forced.length > 0) testToStrike(umpire, id, forced, dealer);
  }
}

// Players who have worked out a shot themselves say only what it did.
import { LIMITS } from '../rules/limits.js';
import type { Ship } from '../rules/ship.js';
import { riskAbilities } from './ability-losses.js';
import { applyCritical } from './criticals.js';
import { dealDamage } from './damage.js';
import { checkMarker, mark } from './markers.js';
import type { DamageOrder } from './orders.js';
import { refuse } from './refusal.js';
import type { Umpire } from './umpire.js';

export function takeCalledDamage(umpire: Umpire, ship: Ship, order: DamageOrder): void {
  const { points, criticals = [], markers = [] } = order;
  const dealer = order.by === undefined ? undefined : umpire.named(order.by);
  if (!Number.isInteger(points) || points < 0) refuse('bad-value');
  if (points > LIMITS.points) refuse('bad-value', LIMITS.points);
  if (dealer?.id === ship.id || points + criticals.length + markers.length === 0) refuse('bad-value');
  for (const marker of markers) checkMarker(umpire.battle.rules, marker);
  dealDamage(umpire, 'called', [{ ship: ship.id, points, by: dealer?.id ?? null }], () => {
    if (umpire.ship(ship.id).status !== 'fighting') return;
    for (const critical of criticals) {
      applyCritical(umpire, ship.id, critical);
      riskAbilities(umpire, ship.id, 'lostOnCritical', dealer);
    }
    for (const marker of markers) mark(umpire, umpire.ship(ship.id), marker, true);
  });
}

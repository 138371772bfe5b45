import type { Damage } from '../gunnery/roll.js';
import { isBroken } from '../rules/ship.js';
import type { Critical } from '../rules/terms.js';
import type { Cause, Effect } from './events.js';
import type { Umpire } from './umpire.js';

export interface DamageDealt extends Damage {
  readonly by: string | null;
}

/** Takes a ship out of the fight, and so out of any grapple. */
export function lose(umpire: Umpire, ship: string, type: 'struck' | 'sunk' | 'blewUp' | 'withdrew'): void {
  umpire.emit({ type, ship });
  if (umpire.ship(ship).grappled.length > 0) umpire.emit({ type: 'released', ship });
}

export function testToStrike(umpire: Umpire, ship: string): void {
  if (umpire.battle.rules.striking && !umpire.passes(ship, 'strike')) lose(umpire, ship, 'struck');
}

function applyCritical(umpire: Umpire, id: string, critical: Critical): void {
  const ship = umpire.ship(id);
  const { move } = umpire.battle;
  // At a real table she may be hit while still marked as active, when her last jam is about to clear.
  const clearing = move?.ship === id && move.jammed ? 'rudderJammed' : null;
  const mark = (effect: Effect): void => {
    if (!ship[effect] || effect === clearing) umpire.emit({ type: 'suffered', ship: id, effect });
  };
  const rigged = ship.kind !== 'fort';
  if (critical === 'crew') mark('shaken');
  if (critical === 'fire' && umpire.battle.rules.fire.enabled) mark('burning');
  if (critical === 'rudder' && rigged) mark('rudderJammed');
  if (critical === 'mast' && rigged) mark('dismasted');
  if (ship.sails === 'full' && (critical === 'sails' || critical === 'mast')) {
    umpire.emit({ type: 'sailsSet', ship: id, sails: 'battle', forced: true });
  } else if (ship.sails === 'battle' && critical === 'sails') {
    umpire.emit({ type: 'sailsSet', ship: id, sails: 'light', forced: true });
  }
}

/**
 * Deals blows that land together. Ships that they take below the break value test last of all, so that a
 * critical on the crew counts against the test that its own shot causes.
 */
export function dealDamage(
  umpire: Umpire,
  cause: Cause,
  blows: readonly DamageDealt[],
  criticals: readonly { readonly ship: string; readonly effect: Critical }[] = [],
): void {
  const breaking: string[] = [];
  for (const { ship: id, points, by } of blows) {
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

import type { Critical } from '../rules/terms.js';
import type { Effect } from './events.js';
import type { Umpire } from './umpire.js';

export function applyCritical(umpire: Umpire, id: string, critical: Critical): void {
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
  if (ship.rowing) return;
  if (ship.sails === 'full' && (critical === 'sails' || critical === 'mast')) {
    umpire.emit({ type: 'sailsSet', ship: id, sails: 'battle', forced: true });
  } else if (ship.sails === 'battle' && critical === 'sails') {
    umpire.emit({ type: 'sailsSet', ship: id, sails: 'light', forced: true });
  }
}

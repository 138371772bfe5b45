import type { Ship } from '../rules/ship.js';
import type { MoveEvent, Stop } from './events.js';
import type { Umpire } from './umpire.js';

export function stopEvents({ id: ship, sails }: Ship, stop: Stop): MoveEvent[] {
  const events: MoveEvent[] = [{ type: 'stopped', ship, stop }];
  if (sails === 'battle' || sails === 'full')
    events.push({ type: 'sailsSet', ship, sails: 'light', forced: true });
  return events;
}

export function forceStop(umpire: Umpire, ship: string, stop: Stop): void {
  for (const event of stopEvents(umpire.ship(ship), stop)) umpire.emit(event);
}

import type { Ship } from '../rules/ship.js';
import type { MoveEvent, Stop } from './events.js';
import { haltSuddenly } from './sudden-halt.js';
import type { Umpire } from './umpire.js';

export function stopEvents({ id: ship, sails, rowing }: Ship, stop: Stop): MoveEvent[] {
  const events: MoveEvent[] = [{ type: 'stopped', ship, stop }];
  if (!rowing && (sails === 'battle' || sails === 'full'))
    events.push({ type: 'sailsSet', ship, sails: 'light', forced: true });
  return events;
}

export function forceStop(umpire: Umpire, id: string, stop: Stop): void {
  const ship = umpire.ship(id);
  for (const event of stopEvents(ship, stop)) umpire.emit(event);
  haltSuddenly(umpire, [ship]);
}

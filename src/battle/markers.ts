import { rowOf, type Marker } from '../rules/abilities/definitions.js';
import type { Rules } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { refuse } from './refusal.js';
import type { Umpire } from './umpire.js';

export function markersUntil({ definitions }: Rules, { markers }: Ship, until: Marker['until']): string[] {
  return markers.filter((id) => rowOf(definitions, 'markers', id)?.until === until);
}

export function checkMarker({ definitions }: Rules, marker: string): void {
  if (rowOf(definitions, 'markers', marker) === undefined) refuse('bad-value');
}

export function mark(umpire: Umpire, ship: Ship, marker: string, on: boolean): void {
  checkMarker(umpire.battle.rules, marker);
  if (ship.markers.includes(marker) !== on) umpire.emit({ type: 'marked', ship: ship.id, marker, on });
}

/** As she activates. */
export function testMarkers(umpire: Umpire, id: string): void {
  for (const marker of markersUntil(umpire.battle.rules, umpire.ship(id), 'test'))
    if (umpire.passes(id, 'marker')) mark(umpire, umpire.ship(id), marker, false);
}

/** As her activation ends. */
export function expireMarkers(umpire: Umpire, id: string): void {
  for (const marker of markersUntil(umpire.battle.rules, umpire.ship(id), 'turn'))
    mark(umpire, umpire.ship(id), marker, false);
}

import { shipClass } from '../../../rules/classes.js';
import type { Fleet, FleetShip } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';

/** A ship of one's own starts from these figures. */
export const PATTERN = shipClass('brig');

export type Edit = (change: (fleet: Fleet) => Fleet) => void;

export function withShipAt(fleet: Fleet, at: number, ship: FleetShip): Fleet {
  if (fleet.ships.length >= LIMITS.ships) return fleet;
  return { ...fleet, ships: [...fleet.ships.slice(0, at), ship, ...fleet.ships.slice(at)] };
}

export function withoutShip(fleet: Fleet, at: number): Fleet {
  return { ...fleet, ships: fleet.ships.filter((_, index) => index !== at) };
}

export function withShipChanged(fleet: Fleet, at: number, change: (ship: FleetShip) => FleetShip): Fleet {
  return { ...fleet, ships: fleet.ships.map((ship, index) => (index === at ? change(ship) : ship)) };
}

export function withShipMoved(fleet: Fleet, from: number, to: number): Fleet {
  const ship = fleet.ships[from];
  return ship ? withShipAt(withoutShip(fleet, from), to, ship) : fleet;
}

/** `Brig`, then `Brig 2`, so that the table can tell them apart. */
export function freeName(fleet: Fleet, name: string): string {
  const taken = new Set(fleet.ships.map((ship) => ship.name));
  if (!taken.has(name)) return name;
  const stem = name.replace(/ \d{1,3}$/, '').slice(0, LIMITS.nameLength - ` ${LIMITS.ships}`.length);
  let count = 2;
  while (taken.has(`${stem} ${count}`)) count++;
  return `${stem} ${count}`;
}

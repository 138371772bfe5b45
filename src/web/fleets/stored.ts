// Each fleet has a key of its own, so that a tab which saves one fleet cannot overwrite another.
import { SHIP_CLASSES } from '../../rules/classes.js';
import { EMPTY_FLEET, type Fleet } from '../../rules/fleet.js';
import { CREWS, KINDS, MOUNTS, RIGS, SIZES, UPGRADES, WEAPONS } from '../../rules/terms.js';
import { readStored, writeStored, type StorageKey } from '../storage.js';

export interface StoredFleet {
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly changed: number;
  readonly fleet: Fleet;
}

const KEY = /^bordada\.fleet\.(.+)\.v1$/;
const keyOf = (id: string): StorageKey => `bordada.fleet.${id}.v1`;

const isText = (value: unknown): boolean => typeof value === 'string';
const among = (list: readonly unknown[], value: unknown): boolean => list.includes(value);

/** Throws, or is false, for what is not a fleet. Screens that only list fleets need not load the file readers. */
function isSound(fleet: Fleet): boolean {
  return (
    [fleet.name, fleet.nation].every(isText) &&
    fleet.notes.every(isText) &&
    [fleet.extraCost, fleet.limit ?? 0].every(Number.isFinite) &&
    fleet.ships.every(
      (ship) =>
        [ship.name, ship.type, ship.nation].every(isText) &&
        ship.notes.every(isText) &&
        [ship.points, ship.break, ship.knots, ship.hullCost, ship.cost].every(Number.isFinite) &&
        (Number.isFinite(ship.turn) || among(['yellow', 'red', 'free'], ship.turn)) &&
        MOUNTS.every((mount) => WEAPONS.every((weapon) => Number.isInteger(ship.guns[mount][weapon]))) &&
        (ship.class === null || SHIP_CLASSES.some(({ id }) => id === ship.class)) &&
        ship.upgrades.every((upgrade) => among(UPGRADES, upgrade)) &&
        among(KINDS, ship.kind) &&
        among(SIZES, ship.size) &&
        among(RIGS, ship.rig) &&
        among(CREWS, ship.crew),
    )
  );
}

/** Null if there is none, or it cannot be read; what cannot be read is left where it is. */
export function readFleetKept(id: string): StoredFleet | null {
  try {
    const { changed, fleet } = JSON.parse(readStored(keyOf(id)) ?? '') as StoredFleet;
    return isSound(fleet) ? { id, changed: Number(changed) || 0, fleet: { ...EMPTY_FLEET, ...fleet } } : null;
  } catch {
    return null;
  }
}

export function idsKept(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '');
    return keys.flatMap((key) => KEY.exec(key)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** False if storage is full or blocked. */
export function keepFleet({ id, changed, fleet }: StoredFleet): boolean {
  return writeStored(keyOf(id), JSON.stringify({ changed, fleet }));
}

export function forgetFleet(id: string): void {
  try {
    localStorage.removeItem(keyOf(id));
  } catch {
    // Blocked storage holds nothing to forget.
  }
}

/** Calls back when another tab changes a fleet, or clears storage. */
export function watchOtherTabs(listener: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === null || KEY.test(key)) listener();
  });
}

import type { Fleet } from '../../rules/fleet.js';
import { createShelf, type Saved } from '../shelf.js';
import { useStore } from '../store.js';
import { unpackFleet } from './stored.js';

export type SavedFleet = Saved<'fleet', Fleet>;

const shelf = createShelf('fleet', { unpack: unpackFleet, pack: (fleet) => fleet });

export const { find: findFleet, save: saveFleet, change: changeFleet, remove: deleteFleet } = shelf;

/** The latest changed first. */
export function listFleets(): readonly SavedFleet[] {
  return shelf.all.get();
}

export function useFleets(): readonly SavedFleet[] {
  return useStore(shelf.all);
}

export function copyFleet(id: string, name: string): SavedFleet | null {
  const saved = findFleet(id);
  return saved && saveFleet({ ...saved.fleet, name });
}

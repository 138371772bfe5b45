import { storedFleet, storedFleetData } from '../../files/fleet/stored.js';
import type { Fleet } from '../../rules/fleet.js';
import { createCollection, type Saved } from '../storage/collection.js';
import { useStore } from '../store.js';

export type SavedFleet = Saved<'fleet', Fleet>;

export const fleets = createCollection('fleet', { read: storedFleet, write: storedFleetData });

export const { find: findFleet, save: saveFleet, remove: deleteFleet } = fleets;

/** The latest changed first. */
export function useFleets(): readonly SavedFleet[] {
  return useStore(fleets.all);
}

import type { Fleet } from '../../rules/fleet.js';
import { freshSeed } from '../rolling.js';
import { createStore, useStore } from '../store.js';
import {
  forgetFleet,
  idsKept,
  keepFleet,
  readFleetKept,
  watchOtherTabs,
  type StoredFleet,
} from './stored.js';

export interface SavedFleet extends StoredFleet {
  /** False while the browser's storage is full or blocked: the fleet then lasts only as long as this tab. */
  readonly kept: boolean;
}

const unkept = new Map<string, SavedFleet>();

export function findFleet(id: string): SavedFleet | null {
  const stored = readFleetKept(id);
  return unkept.get(id) ?? (stored && { ...stored, kept: true });
}

function readAll(): SavedFleet[] {
  return [...new Set([...idsKept(), ...unkept.keys()])]
    .flatMap((id) => findFleet(id) ?? [])
    .sort((a, b) => b.changed - a.changed || (a.id < b.id ? -1 : 1));
}

const fleets = createStore<readonly SavedFleet[]>(readAll());
watchOtherTabs(() => fleets.set(readAll()));

/** The latest changed first. */
export function listFleets(): readonly SavedFleet[] {
  return fleets.get();
}

/** Calls back at each change, in this tab or another. Returns the way to stop. */
export function watchFleets(listener: () => void): () => void {
  return fleets.watch(listener);
}

export function useFleets(): readonly SavedFleet[] {
  return useStore(fleets);
}

/** Saves a new fleet, or the one with this id. */
export function saveFleet(fleet: Fleet, id: string = freshSeed()): SavedFleet {
  const others = listFleets().filter((each) => each.id !== id);
  const stored = { id, changed: Math.max(Date.now(), (others[0]?.changed ?? 0) + 1), fleet };
  const saved = { ...stored, kept: keepFleet(stored) };
  if (saved.kept) unkept.delete(id);
  else unkept.set(id, saved);
  fleets.set([saved, ...others]);
  return saved;
}

/** Changes a fleet as it now stands, whichever tab saved it last. */
export function changeFleet(id: string, change: (fleet: Fleet) => Fleet): void {
  const saved = findFleet(id);
  if (saved !== null) saveFleet(change(saved.fleet), id);
}

export function copyFleet(id: string, name: string): SavedFleet | null {
  const saved = findFleet(id);
  return saved && saveFleet({ ...saved.fleet, name });
}

/** Returns what was deleted; to undo, save it again under its id. */
export function deleteFleet(id: string): SavedFleet | null {
  const saved = findFleet(id);
  unkept.delete(id);
  forgetFleet(id);
  // There may be room now for what could not be kept.
  for (const each of [...unkept.values()]) if (keepFleet(each)) unkept.delete(each.id);
  fleets.set(readAll());
  return saved;
}

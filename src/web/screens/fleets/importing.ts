import type { Reading } from '../../../files/fleet/problem.js';
import { LIMITS } from '../../../rules/limits.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import type { Language } from '../../../text/wording.js';
import { listFleets, saveFleet } from '../../fleets/store.js';
import { navigate } from '../../shell/router.js';
import { createStore } from '../../store.js';
import { bytesOf } from '../../ui/files.js';
import type * as Formats from './formats.js';

export type ImportState =
  | { readonly state: 'reading' }
  | { readonly state: 'refused'; readonly refusal: (language: Language) => string }
  | (Reading & { readonly state: 'imported'; readonly id: string; readonly known: boolean });

/** How the latest import stands, until the player has seen it. */
export const latestImport = createStore<ImportState | null>(null);

type Read = (formats: typeof Formats) => Formats.FleetImport | Promise<Formats.FleetImport>;

async function bringIn(read: Read, { name = '', replace = false } = {}): Promise<void> {
  latestImport.set({ state: 'reading' });
  const outcome = await import('./formats.js')
    .then(read)
    .catch(() => ({ refusal: (language: Language) => fleetsWords(language)('unreadable') }));
  if ('refusal' in outcome) {
    latestImport.set({ state: 'refused', refusal: outcome.refusal });
    if (replace) navigate('fleets', { replace });
    return;
  }
  const fleet = { ...outcome.fleet, name: outcome.fleet.name || name };
  // A link in a chat is opened again and again.
  const text = JSON.stringify(fleet);
  const known = listFleets().find((each) => JSON.stringify(each.fleet) === text);
  const { id } = known ?? saveFleet(fleet);
  latestImport.set({ state: 'imported', id, known: known !== undefined, fleet, remarks: outcome.remarks });
  navigate(`fleets/${id}`, { replace });
}

export function importFile(file: File): void {
  const name = file.name
    .replace(/\.\w+$/, '')
    .slice(0, LIMITS.nameLength)
    .trim();
  void bringIn(async ({ fromFile }) => fromFile(await bytesOf(file, LIMITS.fileBytes), file.name), { name });
}

export function importLink(link: string): void {
  void bringIn(({ fromLink }) => fromLink(link), { replace: true });
}

export function importExample(language: Language): void {
  void bringIn(({ fromExample }) => fromExample(language));
}

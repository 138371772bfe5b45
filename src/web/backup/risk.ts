// When the last backup was made, and whether the player should be told that the browser may delete their things.
import { createSingle } from '../storage/collection.js';
import { persistence } from '../storage/persistence.js';
import { useStore } from '../store.js';

export const lastBackup = createSingle<number | null>(
  'lastBackup',
  { read: (data) => Number(data) || null },
  null,
);

export const riskTold = createSingle('riskTold', { read: (data) => data === true }, false);

/** `week`: Safari, and every browser on an iPhone, clears a site after seven days of use without a visit to it. */
export type StorageRisk = 'week' | 'room';

function clearsAfterAWeek(): boolean {
  const { userAgent } = navigator;
  const installed = matchMedia('(display-mode: standalone)').matches;
  return !installed && userAgent.includes('AppleWebKit') && !/Chrom(e|ium)\/|Android/.test(userAgent);
}

export function useStorageRisk(): StorageRisk | null {
  const promise = useStore(persistence);
  if (promise === 'granted' || promise === 'unknown') return null;
  return clearsAfterAWeek() ? 'week' : 'room';
}

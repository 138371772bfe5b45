import type { Entry } from '../../../../battle/record.js';
import { readStored, writeStored } from '../../../storage.js';
import { createStore } from '../../../store.js';

export const PACES = ['slow', 'steady', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** Milliseconds for a ship to sail a leg. */
export const BEAT: Readonly<Record<Pace, number>> = { slow: 1100, steady: 550, fast: 220, instant: 0 };

const KEY = 'bordada.pace.v1';

export const pace = createStore<Pace>(PACES.find((each) => each === readStored(KEY)) ?? 'steady');
pace.watch(() => writeStored(KEY, pace.get()));

export function isViolent({ events }: Entry): boolean {
  return events.some(({ type }) => type === 'shot' || type === 'fought' || type === 'damaged');
}

/** How long an order is left on show before the next. */
export function dwellOn(entry: Entry): number {
  const beats = isViolent(entry) ? 3.5 : entry.events.some(({ type }) => type === 'tested') ? 2 : 1;
  return beats * BEAT[pace.get()];
}

import type { Entry } from '../../../../battle/record.js';
import { createSingle } from '../../../storage/collection.js';

export const PACES = ['slow', 'steady', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** Milliseconds for a ship to sail a leg. */
export const BEAT: Readonly<Record<Pace, number>> = { slow: 1100, steady: 550, fast: 220, instant: 0 };

export const pace = createSingle<Pace>(
  'pace',
  { read: (data) => PACES.find((each) => each === data) ?? 'steady' },
  'steady',
);

export function isViolent({ events }: Entry): boolean {
  return events.some(({ type }) => type === 'shot' || type === 'fought' || type === 'damaged');
}

/** How long an order is left on show before the next. */
export function dwellOn(entry: Entry): number {
  const beats = isViolent(entry) ? 3.5 : entry.events.some(({ type }) => type === 'tested') ? 2 : 1;
  return beats * BEAT[pace.get()];
}

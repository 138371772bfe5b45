import type { Entry } from '../../../../battle/record.js';
import { createSingle } from '../../../storage/collection.js';

export const PACES = ['slow', 'steady', 'fast', 'instant'] as const;
export type Pace = (typeof PACES)[number];

/** Milliseconds for a ship to sail a leg. */
export const LEG_TIME: Readonly<Record<Pace, number>> = { slow: 1100, steady: 550, fast: 220, instant: 0 };

export const pace = createSingle<Pace>(
  'pace',
  { read: (data) => PACES.find((each) => each === data) ?? 'steady' },
  'steady',
);

export function hasCombat({ events }: Entry): boolean {
  return events.some(({ type }) => type === 'shot' || type === 'fought' || type === 'damaged');
}

/** How long an order is left on show before the next. */
export function timeToShow(entry: Entry): number {
  const legs = hasCombat(entry) ? 3.5 : entry.events.some(({ type }) => type === 'tested') ? 2 : 1;
  return legs * LEG_TIME[pace.get()];
}

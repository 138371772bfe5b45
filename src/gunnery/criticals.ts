import type { Critical } from '../rules/terms.js';

export interface CriticalRow {
  readonly effect: Critical;
  readonly damage: number;
}

export const CRITICAL_FACES = [1, 2, 3, 4, 5, 6] as const;
export type CriticalFace = (typeof CRITICAL_FACES)[number];

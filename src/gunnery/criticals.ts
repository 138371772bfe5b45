import type { Rules } from '../rules/ruleset.js';
import type { Aim, Critical } from '../rules/terms.js';

export interface CriticalRow {
  readonly effect: Critical;
  readonly damage: number;
}

export const CRITICAL_FACES = [1, 2, 3, 4, 5, 6] as const;
export type CriticalFace = (typeof CRITICAL_FACES)[number];

export function criticalRow(rules: Rules, aim: Aim, face: number): CriticalRow {
  return rules.criticals[aim][face as CriticalFace];
}

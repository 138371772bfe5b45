import { rowOf, type DamageDice } from '../rules/abilities/definitions.js';
import type { Rules } from '../rules/ruleset.js';
import type { Aim, Critical } from '../rules/terms.js';

export interface CriticalRow {
  readonly effect: Critical;
  readonly damage: number;
  /** In place of `damage`. */
  readonly dice?: DamageDice | undefined;
  /** In place of `effect`. */
  readonly marker?: string | undefined;
}

export const CRITICAL_FACES = [1, 2, 3, 4, 5, 6] as const;
export type CriticalFace = (typeof CRITICAL_FACES)[number];
export type CriticalTable = Readonly<Record<CriticalFace, CriticalRow>>;

/** The settings, with what the ruleset's own rows put in their place. */
export function criticalTable({ criticals, definitions }: Rules, aim: Aim): CriticalTable {
  const settings = aim === 'low' ? criticals.low : criticals.high;
  if (definitions.criticals.length === 0) return settings;
  const table: Record<CriticalFace, CriticalRow> = { ...settings };
  for (const face of CRITICAL_FACES) {
    const own = rowOf(definitions, 'criticals', `${aim}.${face}`);
    if (own !== undefined) table[face] = { ...table[face], dice: own.dice, marker: own.marker };
  }
  return table;
}

import { D6, rollOne } from '../dice/dice.js';
import { WIND_STRENGTHS } from '../rules/terms.js';
import { windStrengthOf } from '../rules/wind-strength.js';
import type { Umpire } from './umpire.js';

/** It falls or rises by one step at most. */
export function rollWindStrength(umpire: Umpire): void {
  const { enabled, fallsUpTo, risesFrom } = umpire.battle.rules.windStrength;
  if (!enabled) return;
  const before = windStrengthOf(umpire.battle);
  const face = rollOne(umpire, { purpose: 'windStrength', sides: D6, count: 1, ship: null });
  const step = face <= fallsUpTo ? -1 : face >= risesFrom ? 1 : 0;
  const strength = WIND_STRENGTHS[WIND_STRENGTHS.indexOf(before) + step] ?? before;
  umpire.emit({ type: 'windStrengthSet', strength, face });
}

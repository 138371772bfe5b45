import type { Rules } from '../rules/ruleset.js';
import { isLobbed, type Aim } from '../rules/terms.js';
import type { CriticalFace, CriticalRow } from './criticals.js';
import { toHitOf, type Battery, type Salvo } from './plan.js';
import { scatterDirections } from './scatter.js';

/**
 * A battery with every figure that its dice need. The roll and the odds read only this, so they cannot disagree.
 * It is not kept in the plan, because records would then repeat the table of criticals in every shot.
 */
export interface ResolvedBattery extends Battery {
  readonly number: number;
  readonly criticalOn: number;
  readonly rerollsMisses: boolean;
  /** A hit does `damage` times `multiplier`, or for a lobbed weapon one roll of `damageDie`. */
  readonly damage: number;
  readonly multiplier: number;
  readonly damageDie: number;
  /** The ways in which a miss can scatter. */
  readonly directions: number;
  readonly aim: Aim;
  readonly criticals: Readonly<Record<CriticalFace, CriticalRow>>;
}

export function resolveBatteries(rules: Rules, salvo: Salvo | null): ResolvedBattery[] {
  if (salvo === null) return [];
  return salvo.batteries.map(({ weapon, dice }) => {
    const { number, aim } = toHitOf(salvo, weapon);
    const lobbed = isLobbed(weapon);
    return {
      weapon,
      dice,
      number,
      criticalOn: salvo.criticalOn,
      rerollsMisses: salvo.reroll !== null,
      damage: lobbed ? 0 : rules.weapons[weapon].damage,
      multiplier: salvo.multiplier,
      damageDie: lobbed ? rules.weapons[weapon].damageDie : 0,
      directions: lobbed ? scatterDirections(rules) : 1,
      aim,
      criticals: rules.criticals[aim],
    };
  });
}

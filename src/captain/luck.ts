import type { Throw } from '../battle/events.js';
import { D10 } from '../dice/dice.js';
import { meanDamage } from '../gunnery/odds.js';
import { damageTo } from '../gunnery/roll.js';
import type { Rules } from '../rules/ruleset.js';
import { chanceToPass } from '../rules/skill.js';

/** How much better a second throw can be expected to go: in points of damage, or for a test in its chance. */
export function shortfallOf(rules: Rules, thrown: Throw): number {
  if (thrown.kind === 'test') return thrown.result.passed ? 0 : chanceToPass(thrown.test);
  if (thrown.kind === 'fight') {
    const { dice, number, hits } = thrown.melee;
    return ((dice * Math.min(number, D10 - 1)) / D10 - hits) * rules.boarding.damage;
  }
  return meanDamage(rules, thrown.plan) - damageTo(thrown.outcome, thrown.plan.target);
}

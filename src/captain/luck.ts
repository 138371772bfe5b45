import { meanHits } from '../battle/boarding.js';
import type { Throw } from '../battle/events.js';
import { meanDamage } from '../gunnery/odds.js';
import { damageTo } from '../gunnery/roll.js';
import type { Rules } from '../rules/ruleset.js';
import { chanceToPass } from '../rules/skill.js';

/** How much better a second throw can be expected to go: in points of damage, or for a test in its chance. */
export function shortfallOf(rules: Rules, thrown: Throw): number {
  if (thrown.kind === 'test') return thrown.result.passed ? 0 : chanceToPass(thrown.test);
  if (thrown.kind === 'fight') return (meanHits(thrown.melee) - thrown.melee.hits) * rules.boarding.damage;
  return meanDamage(rules, thrown.plan) - damageTo(thrown.outcome, thrown.plan.target);
}

import { D10 } from '../dice/dice.js';
import { meanDamage } from '../gunnery/odds.js';
import { damageTo } from '../gunnery/roll.js';
import { highestHit } from '../gunnery/to-hit.js';
import type { Rules } from '../rules/ruleset.js';
import { chanceToPass } from '../rules/skill.js';
import type { Party, Throw } from './events.js';

export function meanHits({ dice, number }: Party): number {
  return (dice * highestHit(number)) / D10;
}

/** How much better a second throw can be expected to go: in points of damage, or for a test in its chance. */
export function shortfallOf(rules: Rules, thrown: Throw): number {
  if (thrown.kind === 'test') return thrown.result.passed ? 0 : chanceToPass(thrown.test);
  if (thrown.kind === 'fight') return (meanHits(thrown.melee) - thrown.melee.hits) * rules.boarding.damage;
  return meanDamage(rules, thrown.plan) - damageTo(thrown.outcome, thrown.plan.target);
}

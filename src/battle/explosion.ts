import { D6 } from '../dice/dice.js';
import { power } from '../dice/distribution.js';
import type { Rules } from '../rules/ruleset.js';
import { chanceToPass, diceOfTest, throwsOf, type SkillTest, type TestResult } from '../rules/skill.js';
import type { Umpire } from './umpire.js';

/** Of blowing up on this test against a fire, when she keeps her guns. */
export function chanceToExplode({ fire }: Rules, test: SkillTest): number {
  if (!fire.explosion || test.shaken || test.passes !== undefined) return 0;
  const { count, sides } = diceOfTest(test);
  const ones = 1 / Number(power(BigInt(sides), count));
  const firstFails = Math.max(ones, 1 - chanceToPass({ ...test, reroll: null }));
  const lastIsOnes = test.reroll === null ? ones : firstFails * ones;
  return fire.secondRoll ? lastIsOnes / D6 : lastIsOnes;
}

/** A natural 1 does it, whatever her bonuses. With the second roll it takes a failure on a 1, and then another 1. */
export function explodes(umpire: Umpire, test: SkillTest, result: TestResult): boolean {
  const { explosion, secondRoll } = umpire.battle.rules.fire;
  if (!explosion || throwsOf(test, result).at(-1) !== diceOfTest(test).count) return false;
  return !secondRoll || (!result.passed && umpire.rollFor(test.ship, 'explosion', D6) === 1);
}

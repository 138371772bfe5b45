import { D6, rollOne, type Dice, type Roll } from '../dice/dice.js';
import { totalOf, type Factor, type RulePath, type Rules } from './ruleset.js';
import type { Ship } from './ship.js';
import type { Weapon } from './terms.js';

export const TESTS = [
  'target',
  'muskets',
  'tack',
  'collision',
  'strike',
  'fire',
  'repair',
  'grapple',
  'breakFree',
  'swivelGuns',
  'surgeon',
  'plain',
] as const;
export type TestPurpose = (typeof TESTS)[number];

export const OTHER_ROLLS = [
  'shell',
  'critical',
  'direction',
  'wind',
  'tie',
  'aground',
  'burn',
  'explosion',
  'mend',
  'fight',
] as const;
export type RollPurpose = Weapon | TestPurpose | (typeof OTHER_ROLLS)[number];

/** A roll that the rules call for, with what a player needs to know to make it. */
export interface GameRoll extends Roll {
  readonly purpose: RollPurpose;
  /** Whose roll it is; the wind's is no ship's. */
  readonly ship: string | null;
  /** The face to roll under (D10) or reach (a skill test), where there is one. */
  readonly number?: number;
  /** These dice are being rolled a second time. */
  readonly again?: boolean;
}

export type GameDice = Dice<GameRoll>;

export interface SkillTest {
  readonly purpose: TestPurpose;
  readonly ship: string;
  /** The least face that passes, after the bonuses. */
  readonly needs: number;
  readonly crew: Factor;
  readonly bonuses: readonly Factor[];
  /** A critical on the crew fails it with no die rolled. */
  readonly shaken: boolean;
  /** The rule by which a failure is rolled again. */
  readonly reroll: RulePath | null;
}

export interface TestResult {
  /** The last one counts. */
  readonly faces: readonly number[];
  readonly passed: boolean;
}

export function skillTest(
  rules: Rules,
  ship: Ship,
  purpose: TestPurpose,
  bonuses: readonly Factor[] = [],
  reroll: RulePath | null = null,
): SkillTest {
  const crew: Factor = { rule: `skill.${ship.crew}`, value: rules.skill[ship.crew] };
  return {
    purpose,
    ship: ship.id,
    needs: crew.value - totalOf(bonuses),
    crew,
    bonuses,
    shaken: ship.shaken,
    reroll,
  };
}

export function rollTest(test: SkillTest, dice: GameDice): TestResult {
  if (test.shaken) return { faces: [], passed: false };
  const roll: GameRoll = { purpose: test.purpose, sides: D6, count: 1, ship: test.ship, number: test.needs };
  const first = rollOne(dice, roll);
  if (first >= test.needs || test.reroll === null) return { faces: [first], passed: first >= test.needs };
  const second = rollOne(dice, { ...roll, again: true });
  return { faces: [first, second], passed: second >= test.needs };
}

/** Of `total` equally likely ways, how many pass. */
export function waysToPass(test: SkillTest): { readonly pass: number; readonly total: number } {
  const pass = test.shaken ? 0 : Math.max(0, Math.min(D6, D6 + 1 - test.needs));
  return test.reroll === null
    ? { pass, total: D6 }
    : { pass: pass * D6 + (D6 - pass) * pass, total: D6 * D6 };
}

export function chanceToPass(test: SkillTest): number {
  const { pass, total } = waysToPass(test);
  return pass / total;
}

import { D6, type Dice, type Roll } from '../dice/dice.js';
import { bonuses, cheapest, effectsAgainst, factorsOf, powerOf } from './abilities/effects.js';
import type { Scene } from './placing.js';
import { totalOf, type Citation, type Factor } from './ruleset.js';
import { isFriend, type Mutable, type Ship } from './ship.js';
import type { TestPurpose, Weapon } from './terms.js';

export { TESTS, type TestPurpose } from './terms.js';

export const OTHER_ROLLS = [
  'shell',
  'critical',
  'direction',
  'wind',
  'windStrength',
  'tie',
  'aground',
  'burn',
  'explosion',
  'mend',
  'fight',
  'criticalDamage',
  'hitSave',
  'loss',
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

export interface TestDice {
  readonly count: number;
  readonly sides: number;
}

export interface SkillTest {
  readonly purpose: TestPurpose;
  readonly ship: string;
  /** The least throw that passes, after the bonuses. */
  readonly needs: number;
  readonly crew: Factor;
  readonly bonuses: readonly Factor[];
  /** A critical on the crew fails it with no die rolled. */
  readonly shaken: boolean;
  /** The rule by which a failure is rolled again. */
  readonly reroll: Citation | null;
  /** The rule by which a pass is rolled again. */
  readonly rerollPass?: Citation;
  /** The rule by which she passes with no die rolled. */
  readonly passes?: Citation;
  /** Where they are not one D6. They are added up. */
  readonly dice?: TestDice;
}

export interface TestResult {
  /** Of each throw in turn. The last throw counts. */
  readonly faces: readonly number[];
  readonly passed: boolean;
}

/** `given` are the modifiers of the rule that calls for it. `target` is the enemy that it is against, or that caused it. */
export function skillTest(
  scene: Scene,
  ship: Ship,
  purpose: TestPurpose,
  given: readonly Factor[] = [],
  target?: Ship,
): SkillTest {
  const { skill } = scene.rules;
  const crew: Factor = { rule: `skill.${ship.crew}`, value: skill[ship.crew] };
  const at = { test: purpose, target };
  const hostile = target !== undefined && !isFriend(ship, target.side);
  const own = bonuses(scene, ship, 'test', at);
  const enemy = hostile ? factorsOf(effectsAgainst(scene, ship, 'enemyTest', at)) : [];
  const all = own.length + enemy.length === 0 ? given : [...given, ...own, ...enemy];
  const passes = powerOf(scene, ship, 'pass', at);
  const rerollPass = hostile && cheapest(effectsAgainst(scene, ship, 'enemyReroll', at));
  const test: Mutable<SkillTest> = {
    purpose,
    ship: ship.id,
    needs: crew.value - totalOf(all),
    crew,
    bonuses: all,
    shaken: ship.shaken && passes === null,
    reroll: powerOf(scene, ship, 'rerollFailed', at),
  };
  if (passes !== null) test.passes = passes;
  if (rerollPass) test.rerollPass = rerollPass;
  if (skill.dice !== 1 || skill.die !== D6) test.dice = { count: skill.dice, sides: skill.die };
  return test;
}

/** The players' own modifier, as a sum shows it. */
export function ownModifier(value = 0): Factor[] {
  return value === 0 ? [] : [{ rule: 'players', value }];
}

export function withModifier(test: SkillTest, modifier = 0): SkillTest {
  if (modifier === 0) return test;
  return { ...test, needs: test.needs - modifier, bonuses: [...test.bonuses, ...ownModifier(modifier)] };
}

const ONE_D6: TestDice = { count: 1, sides: D6 };

export function diceOfTest(test: SkillTest): TestDice {
  return test.dice ?? ONE_D6;
}

const sumOfFaces = (faces: readonly number[]): number => faces.reduce((sum, face) => sum + face, 0);

/** What each throw came to. */
export function throwsOf(test: SkillTest, { faces }: TestResult): number[] {
  const { count } = diceOfTest(test);
  return Array.from({ length: faces.length / count }, (_, at) =>
    sumOfFaces(faces.slice(at * count, (at + 1) * count)),
  );
}

/** The rule by which the first throw was set aside; null if it stood. */
export function rerolledBy(test: SkillTest, result: TestResult): Citation | null {
  const [first = 0, second] = throwsOf(test, result);
  if (second === undefined) return null;
  return first >= test.needs ? (test.rerollPass ?? null) : test.reroll;
}

/** A second throw stands, whichever rule called for it. */
export function rollTest(test: SkillTest, dice: GameDice): TestResult {
  if (test.shaken || test.passes !== undefined) return { faces: [], passed: !test.shaken };
  const { count, sides } = diceOfTest(test);
  const roll: GameRoll = { purpose: test.purpose, sides, count, ship: test.ship, number: test.needs };
  const first = dice.roll(roll);
  const passed = sumOfFaces(first) >= test.needs;
  if (!(passed ? test.rerollPass : test.reroll)) return { faces: [...first], passed };
  const second = dice.roll({ ...roll, again: true });
  return { faces: [...first, ...second], passed: sumOfFaces(second) >= test.needs };
}

function waysToReach(least: number, count: number, sides: number): number {
  if (count === 1) return Math.max(0, Math.min(sides, sides + 1 - least));
  let ways = 0;
  for (let face = 1; face <= sides; face++) ways += waysToReach(least - face, count - 1, sides);
  return ways;
}

/** Of `total` equally likely ways, how many pass. */
export interface PassingWays {
  readonly pass: number;
  readonly total: number;
}

export function waysToPass(test: SkillTest): PassingWays {
  const { count, sides } = diceOfTest(test);
  const total = waysToReach(0, count, sides);
  if (test.passes !== undefined) return { pass: total, total };
  const pass = test.shaken ? 0 : waysToReach(test.needs, count, sides);
  if (test.reroll === null && test.rerollPass === undefined) return { pass, total };
  const afterPass = test.rerollPass === undefined ? total : pass;
  const afterFailure = test.reroll === null ? 0 : pass;
  return { pass: pass * afterPass + (total - pass) * afterFailure, total: total * total };
}

export function chanceToPass(test: SkillTest): number {
  const { pass, total } = waysToPass(test);
  return pass / total;
}

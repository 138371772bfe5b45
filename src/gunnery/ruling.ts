import type { Area, Island, Scene, Shoal } from '../rules/placing.js';
import type { Ruleset } from '../rules/ruleset.js';
import { shipById, type Ship } from '../rules/ship.js';
import { rollTest, type GameDice, type SkillTest, type TestResult } from '../rules/skill.js';
import type { WindStrength } from '../rules/terms.js';
import { aimShot, type MeasuredPlan, type Shot, type ShotRefusal } from './aim.js';
import type { Measure } from './measure.js';
import { oddsOf, type ShotOdds } from './odds.js';
import { rollShot, type Outcome } from './roll.js';
import type { TableDice } from './table-dice.js';

/** Ships on a table and one shot to rule on. */
export interface Situation {
  readonly ruleset: Ruleset;
  readonly ships: readonly Ship[];
  readonly islands: readonly Island[];
  readonly areas?: readonly Area[] | undefined;
  readonly shoals?: readonly Shoal[] | undefined;
  readonly windStrength?: WindStrength | undefined;
  readonly shot: Shot;
  readonly dice: TableDice;
}

export interface Fired extends MeasuredPlan {
  readonly fired: true;
  readonly targets: readonly Measure[];
  /** The veterans' test, if one was taken. */
  readonly choice: { readonly test: SkillTest; readonly result: TestResult } | null;
  readonly odds: ShotOdds;
  readonly outcome: Outcome;
  /** In the order in which the ships are listed. */
  readonly sunk: readonly string[];
}

export type Ruling = Fired | ({ readonly fired: false } & ShotRefusal);

export function sceneOf({
  ruleset,
  ships,
  islands,
  areas,
  shoals,
  windStrength,
}: Omit<Situation, 'shot' | 'dice'>): Scene {
  return { rules: ruleset.rules, ships, islands, areas, shoals, windStrength };
}

/** Rules on one shot, up to its damage. */
export function ruleOn(scene: Scene, shot: Shot, dice: GameDice): Ruling {
  const aiming = aimShot(scene, shot);
  if (!aiming.ok) return { ...aiming, fired: false };
  const choice = aiming.choice && { test: aiming.choice.test, result: rollTest(aiming.choice.test, dice) };
  const { plan, measure, raking } =
    aiming.choice && !choice?.result.passed ? aiming.choice.otherwise : aiming;
  const odds = oddsOf(scene.rules, plan, shipById(scene.ships, plan.target));
  const outcome = rollShot(scene.rules, plan, dice);
  const sunk = scene.ships
    .filter((ship) => outcome.damage.some((each) => each.ship === ship.id && each.points >= ship.points))
    .map((ship) => ship.id);
  return { fired: true, plan, measure, raking, targets: aiming.targets, choice, odds, outcome, sunk };
}

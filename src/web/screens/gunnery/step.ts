// One state of the Gunnery screen, and the ways in which firing and rules change it.
import { ruleOn, sceneOf, type Fired, type Situation } from '../../../gunnery/ruling.js';
import { RULE_PATHS, rulesFrom, valueAt, amend } from '../../../rules/ruleset.js';
import type { Changes, RulePath, Ruleset } from '../../../rules/ruleset.js';
import type { GameDice } from '../../../rules/skill.js';
import { withDamage } from './edits.js';
import { withKnownRows, withRowsOf } from './own-rows.js';

export interface FiredShot {
  readonly before: Situation;
  /** In the order in which they were rolled. With `before`, they give the ruling again. */
  readonly faces: readonly number[];
  readonly ruling: Fired;
}

export interface SituationStep {
  readonly situation: Situation;
  /** The values that the situation sets itself. All others follow the rules in force. */
  readonly ownRules: readonly RulePath[];
  /** Likewise the rows that it defines itself, by the keys of `rowsUnlike`. */
  readonly ownRows?: readonly string[] | undefined;
  /** The shot that led here, while it is still on show. */
  readonly fired?: FiredShot;
  /** Counts the situations that were opened, so that the chart is fitted to each. */
  readonly opened: number;
}

/** Null if the rules forbid the shot. */
export function fireShot(before: Situation, dice: GameDice): FiredShot | null {
  const faces: number[] = [];
  const ruling = ruleOn(sceneOf(before), before.shot, {
    roll(roll) {
      const rolled = dice.roll(roll);
      faces.push(...rolled);
      return rolled;
    },
  });
  return ruling.fired ? { before, faces, ruling } : null;
}

export function afterShot(step: SituationStep, fired: FiredShot): SituationStep {
  return { ...step, situation: withDamage(fired.before, fired.ruling), fired };
}

export function differingRules(one: Ruleset, other: Ruleset): RulePath[] {
  return RULE_PATHS.filter((path) => valueAt(one.rules, path) !== valueAt(other.rules, path));
}

/** What a file or a link changes or confirms goes on top of the player's rules, as it does in the command. */
export function statedRules({ marks }: Ruleset): RulePath[] {
  return RULE_PATHS.filter((path) => marks[path] !== undefined);
}

/** A shot that is on show keeps the rules that it was fired by. */
export function following(step: SituationStep, inForce: Ruleset): SituationStep {
  const { situation, ownRules, ownRows = [] } = step;
  const sourceOf = (path: RulePath): Ruleset => (ownRules.includes(path) ? situation.ruleset : inForce);
  const ruleset =
    ownRules.length + ownRows.length === 0
      ? inForce
      : {
          name: situation.ruleset.name,
          rules: rulesFrom(
            (path) => valueAt(sourceOf(path).rules, path),
            withRowsOf(inForce.rules.definitions, situation.ruleset.rules.definitions, ownRows),
          ),
          marks: Object.fromEntries(
            RULE_PATHS.filter((path) => sourceOf(path).marks[path]).map((path) => [
              path,
              sourceOf(path).marks[path],
            ]),
          ),
        };
  return { ...step, situation: withKnownRows({ ...situation, ruleset }) };
}

export function withOwnRules(step: SituationStep, changes: Changes, inForce: Ruleset): SituationStep {
  const { situation, ownRows, opened } = step;
  const ownRules = RULE_PATHS.filter((path) =>
    path in changes ? changes[path] !== valueAt(inForce.rules, path) : step.ownRules.includes(path),
  );
  const ruleset = amend(situation.ruleset, changes);
  return following({ situation: { ...situation, ruleset, dice: {} }, ownRules, ownRows, opened }, inForce);
}

/** A shot that is on show is taken back, since other rules may give it other dice. */
export function withoutOwnRules(
  { situation, fired, opened }: SituationStep,
  inForce: Ruleset,
): SituationStep {
  return { situation: { ...(fired?.before ?? situation), ruleset: inForce, dice: {} }, ownRules: [], opened };
}

import { hasMuskets } from '../rules/abilities/effects.js';
import { ammunitionAt, loadedWith, whyNotLoad } from '../rules/ammunition.js';
import { gunCount } from '../rules/guns.js';
import { basesWithin, type Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, copyShip, isEnemy, shipById, type Ship } from '../rules/ship.js';
import { skillTest, type SkillTest } from '../rules/skill.js';
import { isLobbed, type Aim, type Position, type Timing } from '../rules/terms.js';
import { fieldOf } from './field.js';
import { gapBetween, measure, type Measure } from './measure.js';
import { extraGuns, planShot, type FreeHand, type Plan } from './plan.js';
import { rakingOf, type Raking } from './rake.js';
import { gunsAt, weaponsThatBear } from './range.js';
import { fallsOf } from './scatter.js';
import { countsAsNearest, mayChooseTarget, nearestOf, targetsOf } from './target.js';

/** The shot that a player asks for. */
export interface Shot extends FreeHand {
  readonly by: string;
  /** Without it, the muskets fire alone. */
  readonly from?: Position;
  /** Without it, the nearest target. */
  readonly at?: string;
  readonly aim?: Aim;
  readonly timing?: Timing;
  readonly muskets?: boolean;
  /** Without it, what she has loaded. */
  readonly ammunition?: string;
}

/** Why the rules forbid a shot, with the figures. The first that applies, in this order. */
export type ShotRefusal =
  | {
      readonly reason:
        'rule-off' | 'not-an-enemy' | 'no-guns' | 'no-target' | 'out-of-arc' | 'wrong-ammunition';
    }
  | { readonly reason: 'out-of-range'; readonly range: number; readonly measure: Measure | null }
  | { readonly reason: 'hidden'; readonly measure: Measure }
  | { readonly reason: 'not-nearest'; readonly measure: Measure; readonly nearest: Measure };

/** A plan with the measuring behind it; for muskets alone there is none. */
export interface MeasuredPlan {
  readonly plan: Plan;
  readonly measure: Measure | null;
  readonly raking: Raking | null;
}

export interface Aimed extends MeasuredPlan {
  readonly ok: true;
  /** Every enemy that the position could fire at. */
  readonly targets: readonly Measure[];
  /** Veterans who name a farther ship take this test, and on a failure fire `otherwise`. */
  readonly choice: { readonly test: SkillTest; readonly otherwise: MeasuredPlan } | null;
}

export type Aiming = Aimed | ({ readonly ok: false } & ShotRefusal);

/** The firer with the shot's ammunition in her guns. */
export function loadedFor(firer: Ship, { from, ammunition }: Pick<Shot, 'from' | 'ammunition'>): Ship {
  return from === undefined || ammunition === undefined ? firer : loadedWith(firer, from, ammunition);
}

export function inMusketRange(rules: Rules, firer: Ship, target: Ship): boolean {
  return hasMuskets(rules, firer) && basesWithin(rules, firer, target, rules.muskets.range);
}

/** For a real table. Muskets reach from base to base, which may be nearer than the guns' range, but by no more than both lengths. */
export function isPastMuskets({ muskets, bases }: Rules, firer: Ship, target: Ship, range: number): boolean {
  return range > muskets.range + bases[firer.size].length + bases[target.size].length;
}

/** The plan for a measured target. Muskets that were asked for hold fire if she is out of their reach. */
export function planAt(scene: Scene, firer: Ship, found: Measure, shot: Omit<Shot, 'by'>): MeasuredPlan {
  const { rules } = scene;
  const { target, field, range, sight } = found;
  const raking = rakingOf(field, baseOf(rules, target));
  const { mortar, rocket } = extraGuns(shot);
  const facts = {
    position: field.position,
    range,
    rake: raking.rake,
    sight,
    aim: shot.aim ?? 'low',
    timing: shot.timing ?? 'planned',
    falls: found.weapons.some(isLobbed) || mortar + rocket > 0 ? fallsOf(scene, firer, target) : null,
  };
  const muskets = shot.muskets === true && inMusketRange(rules, firer, target);
  return { plan: planShot(scene, firer, target, facts, muskets, shot), measure: found, raking };
}

function aimMuskets(scene: Scene, firer: Ship, target: Ship | null, hand: FreeHand): Aiming {
  const { rules } = scene;
  if (target === null) return { ok: false, reason: 'no-target' };
  if (!hasMuskets(rules, firer)) return { ok: false, reason: 'no-guns' };
  if (!inMusketRange(rules, firer, target)) {
    return {
      ok: false,
      reason: 'out-of-range',
      range: gapBetween(rules, firer, target).distance,
      measure: null,
    };
  }
  const plan = planShot(scene, firer, target, null, true, hand);
  return { ok: true, plan, measure: null, raking: null, targets: [], choice: null };
}

function whyNot(scene: Scene, firer: Ship, position: Position, target: Ship): Aiming {
  const { rules } = scene;
  const found = measure(scene, firer, fieldOf(rules, baseOf(rules, firer), position), target);
  if (found === null) return { ok: false, reason: 'out-of-arc' };
  return weaponsThatBear(
    rules,
    gunsAt(firer, position),
    found.range,
    'clear',
    ammunitionAt(rules, firer, position),
  ).length === 0
    ? { ok: false, reason: 'out-of-range', range: found.range, measure: found }
    : { ok: false, reason: 'hidden', measure: found };
}

/** Measures a shot and plans it, or says why it cannot be fired. No die is rolled. */
export function aimShot(scene: Scene, shot: Shot): Aiming {
  if (shot.timing === 'opportunity' && !scene.rules.opportunityFire) return { ok: false, reason: 'rule-off' };
  let firer = shipById(scene.ships, shot.by);
  const named = shot.at === undefined ? null : shipById(scene.ships, shot.at);
  if (named !== null && !isEnemy(firer, named)) return { ok: false, reason: 'not-an-enemy' };
  if (shot.from === undefined) return aimMuskets(scene, firer, named, shot);
  if (gunCount(gunsAt(firer, shot.from)) === 0) return { ok: false, reason: 'no-guns' };
  if (shot.ammunition !== undefined) {
    const reason = whyNotLoad(scene.rules, firer, shot.from, shot.ammunition);
    if (reason !== null) return { ok: false, reason };
    firer = loadedWith(firer, shot.from, shot.ammunition);
  }

  const targets = targetsOf(scene, firer, shot.from);
  const nearest = nearestOf(targets);
  const found = named === null ? nearest : targets.find(({ target }) => target === named);
  if (found === undefined || nearest === undefined) {
    return named === null ? { ok: false, reason: 'no-target' } : whyNot(scene, firer, shot.from, named);
  }
  if (countsAsNearest(scene, firer, targets, found)) {
    const { plan, raking } = planAt(scene, firer, found, shot);
    return { ok: true, plan, measure: found, raking, targets, choice: null };
  }
  if (!mayChooseTarget(firer)) return { ok: false, reason: 'not-nearest', measure: found, nearest };

  // The test comes first, so it is the one that a shaken crew fails.
  const steadied = copyShip(firer);
  steadied.shaken = false;
  const choice = {
    test: skillTest(scene, firer, 'target'),
    otherwise: planAt(scene, steadied, nearest, shot),
  };
  const { plan, raking } = planAt(scene, steadied, found, shot);
  return { ok: true, plan, measure: found, raking, targets, choice };
}

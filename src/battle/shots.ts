// When a ship may fire, and at whom.
import type { Box } from '../geometry/box.js';
import { isNear } from '../geometry/point.js';
import { inMusketRange, planAt } from '../gunnery/aim.js';
import { resolveBatteries } from '../gunnery/batteries.js';
import { mayCover } from '../gunnery/field.js';
import type { Measure } from '../gunnery/measure.js';
import { circumstancesOf } from '../gunnery/plan.js';
import { greatestRange, gunsAt } from '../gunnery/range.js';
import { countsAsNearest, mayChooseTarget, targetsOf } from '../gunnery/target.js';
import { toHit } from '../gunnery/to-hit.js';
import { banOn } from '../rules/abilities/effects.js';
import { gunCount } from '../rules/guns.js';
import type { Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, isEnemy, radiusOf, type Ship } from '../rules/ship.js';
import { chanceToPass, skillTest } from '../rules/skill.js';
import { isLobbed, POSITIONS, type Position, type Timing } from '../rules/terms.js';
import type { Reason } from './refusal.js';

export type ShotOption =
  | {
      readonly from: Position;
      readonly at: string;
      readonly measure: Measure;
      /** She is not the nearest, so naming her takes the veterans' test. */
      readonly tested: boolean;
    }
  /** Muskets alone. */
  | { readonly from: null; readonly at: string };

export function whyNotShoot(rules: Rules, ship: Ship, timing: Timing): Reason | null {
  if (ship.status !== 'fighting') return 'not-fighting';
  if (ship.grappled.length > 0) return 'grappled';
  if (ship.ceasedFire) return 'ceased-fire';
  if (banOn(rules, ship, 'shoot') !== null) return 'banned';
  return timing === 'opportunity' && !rules.opportunityFire ? 'rule-off' : null;
}

/** Whether it has yet to fire this turn. */
export function isLoaded({ fired, guns }: Ship, what: Position | 'muskets'): boolean {
  if (what !== 'muskets' && guns.oneFace) return fired.every((each) => each === 'muskets');
  return !fired.includes(what);
}

/** The positions that she may fire now, if they find a target. */
export function loadedPositions(rules: Rules, ship: Ship, timing: Timing): Position[] {
  if (whyNotShoot(rules, ship, timing) !== null) return [];
  return POSITIONS.filter((from) => gunCount(gunsAt(ship, from)) > 0 && isLoaded(ship, from));
}

/** False only if the other is too far off for all her guns and muskets, however the two lie. */
export function mayReach(rules: Rules, ship: Ship, other: Ship): boolean {
  const { bow, broadside, stern } = ship.guns;
  const guns = Math.max(
    greatestRange(rules, bow),
    greatestRange(rules, broadside),
    greatestRange(rules, stern),
  );
  return isNear(
    ship,
    other,
    Math.max(guns, rules.muskets.range) + radiusOf(rules, ship) + radiusOf(rules, other),
  );
}

type GunShot = Extract<ShotOption, { from: Position }>;

const NONE: readonly never[] = [];

function gunShots(
  scene: Scene,
  ship: Ship,
  base: Box,
  from: Position,
  only: Ship | null,
): readonly GunShot[] {
  const { rules } = scene;
  const guns = gunsAt(ship, from);
  if (gunCount(guns) === 0) return NONE;
  if (only !== null && !mayCover(rules, base, from, greatestRange(rules, guns), only, radiusOf(rules, only)))
    return NONE;
  if (!isLoaded(ship, from)) return NONE;
  const shots: GunShot[] = [];
  const targets = targetsOf(scene, ship, from);
  for (const measure of targets) {
    if (only !== null && measure.target.id !== only.id) continue;
    const tested = !countsAsNearest(scene, ship, targets, measure);
    if (!tested || mayChooseTarget(ship)) shots.push({ from, at: measure.target.id, measure, tested });
  }
  return shots;
}

function musketsBear(rules: Rules, ship: Ship, other: Ship): boolean {
  return isEnemy(ship, other) && inMusketRange(rules, ship, other) && isLoaded(ship, 'muskets');
}

/** Every shot that a ship could fire from where she lies; in a reply, `only` is the ship that moved. */
export function shotsOf(scene: Scene, ship: Ship, timing: Timing, only: Ship | null = null): ShotOption[] {
  const { rules } = scene;
  const shots: ShotOption[] = [];
  if (whyNotShoot(rules, ship, timing) !== null) return shots;
  const base = baseOf(rules, ship);
  for (const from of POSITIONS) for (const shot of gunShots(scene, ship, base, from, only)) shots.push(shot);
  for (const other of only === null ? scene.ships : [only])
    if (musketsBear(rules, ship, other)) shots.push({ from: null, at: other.id });
  return shots;
}

/** A shell that cannot hit may still fall on her. Unless `strictly`, any shell is taken to have that chance. */
function canDamage(scene: Scene, ship: Ship, measure: Measure, timing: Timing, strictly: boolean): boolean {
  if (!strictly && measure.weapons.some(isLobbed)) return true;
  const { field, range, sight, weapons } = measure;
  // Most shots can hit, which takes no whole plan to tell.
  if (ship.loads.length === 0 && !weapons.every(isLobbed)) {
    const facts = {
      position: field.position,
      range,
      rake: 'none',
      sight,
      aim: 'low',
      timing,
      falls: null,
    } as const;
    if (toHit(scene, ship, circumstancesOf(scene.rules, measure.target, facts, null), false).number > 0)
      return true;
  }
  const { salvo, target } = planAt(scene, ship, measure, { timing }).plan;
  if (salvo?.falls?.some((fall) => fall.ship === target)) return true;
  return resolveBatteries(scene.rules, salvo).some(({ firstNumber }) => firstNumber > 0);
}

/**
 * A shot that can do no damage is legal, but no reason to keep a player waiting. The search ends at the first that
 * can. In a reply, `only` is the ship that moved.
 */
export function hasUsefulShot(scene: Scene, ship: Ship, timing: Timing, only: Ship | null = null): boolean {
  const { rules } = scene;
  if (whyNotShoot(rules, ship, timing) !== null) return false;
  const strictly = only !== null && rules.replies.needChance;
  const inMusketShot = only
    ? musketsBear(rules, ship, only)
    : scene.ships.some((other) => musketsBear(rules, ship, other));
  if (inMusketShot && (!strictly || chanceToPass(skillTest(scene, ship, 'muskets', [], only)) > 0))
    return true;
  const base = baseOf(rules, ship);
  for (const from of POSITIONS) {
    for (const { measure } of gunShots(scene, ship, base, from, only))
      if (canDamage(scene, ship, measure, timing, strictly)) return true;
  }
  return false;
}

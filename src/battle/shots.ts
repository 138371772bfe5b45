// When a ship may fire, and at whom.
import { inMusketRange } from '../gunnery/aim.js';
import { mayCover } from '../gunnery/field.js';
import type { Measure } from '../gunnery/measure.js';
import { bandOf, greatestRange, gunsAt } from '../gunnery/range.js';
import { countsAsNearest, mayChooseTarget, targetsOf } from '../gunnery/target.js';
import { toHit } from '../gunnery/to-hit.js';
import { gunCount } from '../rules/guns.js';
import type { Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, isEnemy, radiusOf, type Ship } from '../rules/ship.js';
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
  return timing === 'opportunity' && !rules.opportunityFire ? 'rule-off' : null;
}

/** Whether it has yet to fire this turn. */
export function isLoaded({ fired, guns }: Ship, what: Position | 'muskets'): boolean {
  if (what !== 'muskets' && guns.oneFace) return fired.every((each) => each === 'muskets');
  return !fired.includes(what);
}

/** Every shot that a ship could fire from where she lies; in a reply, `only` is the ship that moved. */
export function shotsOf(scene: Scene, ship: Ship, timing: Timing, only: Ship | null = null): ShotOption[] {
  const { rules } = scene;
  const shots: ShotOption[] = [];
  if (whyNotShoot(rules, ship, timing) !== null) return shots;
  const base = baseOf(rules, ship);
  const radius = only === null ? 0 : radiusOf(rules, only);
  for (const from of POSITIONS) {
    const guns = gunsAt(ship, from);
    if (gunCount(guns) === 0) continue;
    if (only !== null && !mayCover(rules, base, from, greatestRange(rules, guns), only, radius)) continue;
    if (!isLoaded(ship, from)) continue;
    const targets = targetsOf(scene, ship, from);
    for (const measure of targets) {
      if (only !== null && measure.target.id !== only.id) continue;
      const tested = !countsAsNearest(scene, ship, targets, measure);
      if (!tested || mayChooseTarget(ship)) shots.push({ from, at: measure.target.id, measure, tested });
    }
  }
  if (isLoaded(ship, 'muskets')) {
    for (const other of only === null ? scene.ships : [only]) {
      if (isEnemy(ship, other) && inMusketRange(rules, ship, other)) shots.push({ from: null, at: other.id });
    }
  }
  return shots;
}

/** A shot that cannot hit is legal, but no reason to keep a player waiting. */
export function hasUsefulShot(scene: Scene, ship: Ship, timing: Timing, only: Ship | null = null): boolean {
  const { rules } = scene;
  return shotsOf(scene, ship, timing, only).some((shot) => {
    if (shot.from === null) return true;
    const { target, range, sight, weapons } = shot.measure;
    const how = { band: bandOf(rules, range), sight, aim: 'low', timing } as const;
    return weapons.some(isLobbed) || toHit(rules, ship, target, how, false).number > 0;
  });
}

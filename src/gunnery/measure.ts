import { gap, type Gap } from '../geometry/box.js';
import { distance, type Point } from '../geometry/point.js';
import { nearestOnOutline, type Polygon } from '../geometry/polygon.js';
import { ammunitionAt } from '../rules/ammunition.js';
import type { Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, type Ship } from '../rules/ship.js';
import type { Sight, Weapon } from '../rules/terms.js';
import { partInField, type Field } from './field.js';
import { gunsAt, weaponsThatBear } from './range.js';
import { sightLines, sightOf, type SightLine } from './sight.js';

/** What a tape and a straight edge tell of one ship in a field. */
export interface Measure {
  readonly target: Ship;
  readonly field: Field;
  /** The part of her base inside the field. */
  readonly part: Polygon;
  readonly nearest: Point;
  readonly range: number;
  readonly lines: readonly SightLine[];
  readonly sight: Sight;
  /** Those that can fire at her; none if she is out of range or hidden. */
  readonly weapons: readonly Weapon[];
}

/** Null when no part of the target is in the field. */
export function measure(scene: Scene, firer: Ship, field: Field, target: Ship): Measure | null {
  const { rules } = scene;
  const part = partInField(field, baseOf(rules, target));
  if (part === null) return null;
  const nearest = nearestOnOutline(part, field.guns);
  const range = distance(field.guns, nearest);
  const lines = sightLines(scene, firer, target, field.guns, [nearest, ...part]);
  const sight = sightOf(lines);
  const ammunition = ammunitionAt(rules, firer, field.position);
  const weapons = weaponsThatBear(rules, gunsAt(firer, field.position), range, sight, ammunition);
  return { target, field, part, nearest, range, lines, sight, weapons };
}

/** From any point of one base to any point of the other, as muskets and grapples measure. */
export function gapBetween(rules: Rules, ship: Ship, other: Ship): Gap {
  return gap(baseOf(rules, ship), baseOf(rules, other));
}

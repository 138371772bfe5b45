import { corners, type Box } from '../geometry/box.js';
import { advance, distance, dot, TOLERANCE, within, type Point } from '../geometry/point.js';
import { depth } from '../geometry/polygon.js';
import { mountOf, type Position, type Rake } from '../rules/terms.js';
import { isInField, type Field } from './field.js';

/** One long side of the target, extended from her nearer end to the line of the firing face. */
export interface LaneSide {
  readonly from: Point;
  readonly to: Point;
  readonly meetsFace: boolean;
}

export interface Raking {
  readonly rake: Rake;
  /** Why it is not a T; null when it is. */
  readonly flaw: 'not-a-broadside' | 'side-on' | 'not-wholly-inside' | 'lane-misses' | null;
  /** Her corners that stick out of the field. */
  readonly outside: readonly Point[];
  /** Empty when she lies parallel to the face. */
  readonly lane: readonly LaneSide[];
}

export function canRake(position: Position): boolean {
  return mountOf(position) === 'broadside';
}

export function rakingOf(field: Field, target: Box): Raking {
  if (!canRake(field.position)) return { rake: 'none', flaw: 'not-a-broadside', outside: [], lane: [] };
  const all = corners(target);
  const outside = all.filter((corner) => !isInField(field, corner));
  const leaving = dot(target.ahead, field.outward);
  if (Math.abs(leaving) < TOLERANCE) return { rake: 'none', flaw: 'side-on', outside, lane: [] };
  const end = leaving < 0 ? 'bow' : 'stern';
  const lane = (end === 'bow' ? [all[0], all[1]] : [all[2], all[3]]).map((from) => {
    const to = advance(from, target.ahead, -depth(field.bounds[0], from) / leaving);
    return { from, to, meetsFace: within(distance(to, field.guns), field.halfWidth) };
  });
  if (outside.length > 0) return { rake: 'none', flaw: 'not-wholly-inside', outside, lane };
  if (!lane.every((side) => side.meetsFace)) return { rake: 'none', flaw: 'lane-misses', outside, lane };
  return { rake: end, flaw: null, outside, lane };
}

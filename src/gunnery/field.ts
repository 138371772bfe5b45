import { corners, reach, type Box } from '../geometry/box.js';
import { direction } from '../geometry/compass.js';
import { advance, rightOf, TOLERANCE, type Point } from '../geometry/point.js';
import { clip, depth, halfPlane, type HalfPlane, type Polygon } from '../geometry/polygon.js';
import type { Rules } from '../rules/ruleset.js';
import { mountOf, type Position } from '../rules/terms.js';

/** A field of fire. Left and right are as seen from the guns. */
export interface Field {
  readonly position: Position;
  /** The middle of the face, where ranges start. */
  readonly guns: Point;
  readonly outward: Point;
  readonly halfWidth: number;
  readonly leftCorner: Point;
  readonly rightCorner: Point;
  /** The directions of the two edges, from those corners. */
  readonly leftEdge: Point;
  readonly rightEdge: Point;
  readonly bounds: readonly [face: HalfPlane, left: HalfPlane, right: HalfPlane];
}

function outwardOf({ x, y }: Point, position: Position): Point {
  if (position === 'bow') return { x, y };
  if (position === 'stern') return { x: -x, y: -y };
  return position === 'starboard' ? { x: y, y: -x } : { x: -y, y: x };
}

export function fieldOf(rules: Rules, base: Box, position: Position): Field {
  const mount = mountOf(position);
  const outward = outwardOf(base.ahead, position);
  const right = rightOf(outward);
  const halfWidth = mount === 'broadside' ? base.halfLength : base.halfBeam;
  const guns = advance(base, outward, mount === 'broadside' ? base.halfBeam : base.halfLength);
  const { x: sin, y: cos } = direction(rules.arcs[mount] / 2);
  const leftCorner = advance(guns, right, -halfWidth);
  const rightCorner = advance(guns, right, halfWidth);
  const leftEdge = { x: outward.x * cos - right.x * sin, y: outward.y * cos - right.y * sin };
  const rightEdge = { x: outward.x * cos + right.x * sin, y: outward.y * cos + right.y * sin };
  const bounds = [
    halfPlane(guns, outward),
    halfPlane(leftCorner, rightOf(leftEdge)),
    halfPlane(rightCorner, { x: -rightEdge.y, y: rightEdge.x }),
  ] as const;
  return { position, guns, outward, halfWidth, leftCorner, rightCorner, leftEdge, rightEdge, bounds };
}

function clipTo(bounds: readonly HalfPlane[], polygon: Polygon, margin: number): Polygon {
  return bounds.reduce((part, bound) => clip(part, bound, margin), polygon);
}

/** A quick test that rules out most bases: those that lie wholly beyond the face or an edge. */
export function mayBeInField({ bounds }: Field, base: Box): boolean {
  for (const bound of bounds)
    if (depth(bound, base) + reach(base, bound.x, bound.y) <= TOLERANCE) return false;
  return true;
}

/** The part of a base inside the field, or null if there is none: touching the edge is not enough. */
export function partInField(field: Field, base: Box): Polygon | null {
  const cutting: HalfPlane[] = [];
  for (const bound of field.bounds) {
    const centre = depth(bound, base);
    const extent = reach(base, bound.x, bound.y);
    if (centre + extent <= TOLERANCE) return null;
    // A side that lies along an edge is not cut, or rounding would put a corner in the middle of it.
    if (centre - extent < -TOLERANCE) cutting.push(bound);
  }
  const outline = corners(base);
  if (cutting.length === 0) return outline;
  return clipTo(field.bounds, outline, TOLERANCE).length === 0 ? null : clipTo(cutting, outline, 0);
}

/** Whether a point is in the field or on its edge. */
export function holds(field: Field, point: Point): boolean {
  return field.bounds.every((bound) => depth(bound, point) >= -TOLERANCE);
}

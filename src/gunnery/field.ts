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
  let part = polygon;
  for (const bound of bounds) part = clip(part, bound, margin);
  return part;
}

/**
 * A quick look, with no field drawn, that rules out most of the sea: false only if nothing within `radius` of a
 * point can be in the field and within `range` of the guns.
 */
export function mayCover(
  rules: Rules,
  base: Box,
  position: Position,
  range: number,
  at: Point,
  radius: number,
): boolean {
  const dx = at.x - base.x;
  const dy = at.y - base.y;
  const ahead = dx * base.ahead.x + dy * base.ahead.y;
  const right = dx * base.ahead.y - dy * base.ahead.x;
  const side = position === 'port' || position === 'starboard';
  const way = position === 'bow' || position === 'starboard' ? 1 : -1;
  const out = side ? way * right - base.halfBeam : way * ahead - base.halfLength;
  const aside = Math.abs(side ? ahead : right);
  if (out < -radius || out * out + aside * aside > (range + radius) * (range + radius)) return false;
  const edge = direction((side ? rules.arcs.broadside : way > 0 ? rules.arcs.bow : rules.arcs.stern) / 2);
  return (aside - (side ? base.halfLength : base.halfBeam)) * edge.y - out * edge.x <= radius;
}

/** The part of a base inside the field, or null if there is none: touching the edge is not enough. */
export function partInField(field: Field, base: Box): Polygon | null {
  const cutting: HalfPlane[] = [];
  let centreInside = true;
  for (const bound of field.bounds) {
    const centre = depth(bound, base);
    const extent = reach(base, bound.x, bound.y);
    if (centre + extent <= TOLERANCE) return null;
    if (centre <= 2 * TOLERANCE) centreInside = false;
    // A side that lies along an edge is not cut, or rounding would put a corner in the middle of it.
    if (centre - extent < -TOLERANCE) cutting.push(bound);
  }
  const outline = corners(base);
  if (cutting.length === 0) return outline;
  const inside = centreInside || clipTo(field.bounds, outline, TOLERANCE).length > 0;
  return inside ? clipTo(cutting, outline, 0) : null;
}

/** Whether a point is in the field or on its edge. */
export function isInField(field: Field, point: Point): boolean {
  return field.bounds.every((bound) => depth(bound, point) >= -TOLERANCE);
}

import { distance, nearestOnSegment, type Point } from './point.js';

/** The corners of a convex shape, in order around it. */
export type Polygon = readonly Point[];

/** The points whose dot product with the unit normal (x, y) is at least `offset`. */
export interface HalfPlane extends Point {
  readonly offset: number;
}

export function halfPlane(through: Point, inward: Point): HalfPlane {
  return { x: inward.x, y: inward.y, offset: inward.x * through.x + inward.y * through.y };
}

/** How far inside the half-plane a point lies; negative outside. */
export function depth(plane: HalfPlane, point: Point): number {
  return plane.x * point.x + plane.y * point.y - plane.offset;
}

/** The part of a polygon that lies at least `margin` inside the half-plane. */
export function clip(polygon: Polygon, plane: HalfPlane, margin: number): Polygon {
  let previous = polygon[polygon.length - 1];
  if (previous === undefined) return polygon;
  const kept: Point[] = [];
  let before = depth(plane, previous) - margin;
  for (const corner of polygon) {
    const now = depth(plane, corner) - margin;
    if ((before < 0 && now > 0) || (before > 0 && now < 0)) {
      const share = before / (before - now);
      kept.push({
        x: previous.x + (corner.x - previous.x) * share,
        y: previous.y + (corner.y - previous.y) * share,
      });
    }
    if (now >= 0) kept.push(corner);
    previous = corner;
    before = now;
  }
  return kept;
}

/** The point of a polygon's outline that is nearest to a point. */
export function nearestOnOutline(polygon: Polygon, point: Point): Point {
  let previous = polygon[polygon.length - 1] ?? point;
  let nearest = previous;
  let least = Infinity;
  for (const corner of polygon) {
    const candidate = nearestOnSegment(point, previous, corner);
    const away = distance(point, candidate);
    if (away < least) {
      least = away;
      nearest = candidate;
    }
    previous = corner;
  }
  return nearest;
}

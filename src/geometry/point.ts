/** A place or a direction on the table, in UD: x runs east, y north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** What every comparison of distances allows, so that exactly 3 UD is within 3 UD. */
export const TOLERANCE = 1e-6;

/** Positions are kept on a grid this fine, so that they read the same wherever a record is opened. */
export const GRID = 0.001;

export function within(distance: number, limit: number): boolean {
  return distance <= limit + TOLERANCE;
}

export function snap(value: number): number {
  // Adding 0 turns -0 into 0, which JSON would do anyway.
  return Math.round(value * 1000) / 1000 + 0;
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function advance(from: Point, direction: Point, by: number): Point {
  return { x: from.x + direction.x * by, y: from.y + direction.y * by };
}

export function rightOf(direction: Point): Point {
  return { x: direction.y, y: -direction.x };
}

export function distance(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.sqrt(dx * dx + dy * dy);
}

/** For ruling out what is far off: it takes no root, and allows no tolerance. */
export function isNear(a: Point, b: Point, radius: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= radius * radius;
}

/** The unit direction from one point to another; north where they coincide. */
export function towards(from: Point, to: Point): Point {
  const length = distance(from, to);
  return length === 0 ? { x: 0, y: 1 } : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const share = squared === 0 ? 0 : ((point.x - a.x) * dx + (point.y - a.y) * dy) / squared;
  if (share <= 0) return a;
  return share >= 1 ? b : { x: a.x + dx * share, y: a.y + dy * share };
}

/** Whether the segment from `a` to `b` comes within `radius` of a point. */
export function passesWithin(a: Point, b: Point, point: Point, radius: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const x = point.x - a.x;
  const y = point.y - a.y;
  const squared = dx * dx + dy * dy;
  const along = x * dx + y * dy;
  if (along <= 0) return isNear(a, point, radius);
  if (along >= squared) return isNear(b, point, radius);
  const aside = x * dy - y * dx;
  return aside * aside <= radius * radius * squared;
}

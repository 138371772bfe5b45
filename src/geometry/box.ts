import { direction } from './compass.js';
import { distance, TOLERANCE, type Point } from './point.js';

export interface Pose extends Point {
  /** Compass degrees: 0 north, 90 east. */
  readonly heading: number;
}

/** A rectangle centred on (x, y), with its length along `ahead`. */
export interface Box extends Point {
  readonly ahead: Point;
  readonly halfLength: number;
  readonly halfBeam: number;
}

export interface Gap {
  readonly distance: number;
  readonly from: Point;
  readonly to: Point;
}

export function box(pose: Pose, length: number, beam: number): Box {
  return { x: pose.x, y: pose.y, ahead: direction(pose.heading), halfLength: length / 2, halfBeam: beam / 2 };
}

/** The point that lies so far ahead of the centre and so far to its right. */
function pointOf(box: Box, ahead: number, right: number): Point {
  return {
    x: box.x + box.ahead.x * ahead + box.ahead.y * right,
    y: box.y + box.ahead.y * ahead - box.ahead.x * right,
  };
}

/** Clockwise, from the front left. */
export function corners(box: Box): readonly [Point, Point, Point, Point] {
  const { halfLength, halfBeam } = box;
  return [
    pointOf(box, halfLength, -halfBeam),
    pointOf(box, halfLength, halfBeam),
    pointOf(box, -halfLength, halfBeam),
    pointOf(box, -halfLength, -halfBeam),
  ];
}

export function halfDiagonal(box: Box): number {
  return Math.sqrt(box.halfLength * box.halfLength + box.halfBeam * box.halfBeam);
}

/** How far the box reaches from its centre along the unit direction (x, y). */
export function reach(box: Box, x: number, y: number): number {
  const { ahead } = box;
  return (
    box.halfLength * Math.abs(ahead.x * x + ahead.y * y) + box.halfBeam * Math.abs(ahead.y * x - ahead.x * y)
  );
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}

/** The point of the box nearest to a point: that point itself if it is inside. */
export function nearestInBox(box: Box, point: Point): Point {
  const dx = point.x - box.x;
  const dy = point.y - box.y;
  const { ahead } = box;
  return pointOf(
    box,
    clamp(dx * ahead.x + dy * ahead.y, box.halfLength),
    clamp(dx * ahead.y - dy * ahead.x, box.halfBeam),
  );
}

/** Whether a point is inside the box or on its edge. */
export function covers(box: Box, point: Point): boolean {
  return distance(point, nearestInBox(box, point)) <= TOLERANCE;
}

function apartAlong(a: Box, b: Box, x: number, y: number): number {
  return Math.abs((b.x - a.x) * x + (b.y - a.y) * y) - reach(a, x, y) - reach(b, x, y);
}

/** Negative when the boxes overlap; otherwise never more than the distance between them. */
export function clearance(a: Box, b: Box): number {
  return Math.max(
    apartAlong(a, b, a.ahead.x, a.ahead.y),
    apartAlong(a, b, a.ahead.y, -a.ahead.x),
    apartAlong(a, b, b.ahead.x, b.ahead.y),
    apartAlong(a, b, b.ahead.y, -b.ahead.x),
  );
}

/** Touching is not overlapping. */
export function overlap(a: Box, b: Box): boolean {
  return clearance(a, b) < -TOLERANCE;
}

/** The shortest line between two boxes that do not overlap. */
export function gap(a: Box, b: Box): Gap {
  let shortest: Gap = { distance: Infinity, from: a, to: b };
  const consider = (from: Point, to: Point): void => {
    const length = distance(from, to);
    if (length < shortest.distance) shortest = { distance: length, from, to };
  };
  for (const corner of corners(a)) consider(corner, nearestInBox(b, corner));
  for (const corner of corners(b)) consider(nearestInBox(a, corner), corner);
  return shortest;
}

/** Whether the segment passes through the inside of the box; grazing an edge or a corner does not count. */
export function crossesBox(box: Box, from: Point, to: Point): boolean {
  const { ahead } = box;
  const x = (from.x + to.x) / 2 - box.x;
  const y = (from.y + to.y) / 2 - box.y;
  const halfX = (to.x - from.x) / 2;
  const halfY = (to.y - from.y) / 2;
  const along = x * ahead.x + y * ahead.y;
  const across = x * ahead.y - y * ahead.x;
  const halfAlong = halfX * ahead.x + halfY * ahead.y;
  const halfAcross = halfX * ahead.y - halfY * ahead.x;
  const length = box.halfLength - TOLERANCE;
  const beam = box.halfBeam - TOLERANCE;
  return (
    Math.abs(along) < length + Math.abs(halfAlong) &&
    Math.abs(across) < beam + Math.abs(halfAcross) &&
    Math.abs(along * halfAcross - across * halfAlong) <
      length * Math.abs(halfAcross) + beam * Math.abs(halfAlong)
  );
}

import { nearestInBox, type Box } from './box.js';
import { distance, nearestOnSegment, TOLERANCE, type Point } from './point.js';

export interface Circle extends Point {
  readonly radius: number;
}

export function encloses(circle: Circle, point: Point): boolean {
  return distance(circle, point) < circle.radius - TOLERANCE;
}

/** Whether the segment passes through the inside of the circle. */
export function crossesCircle(circle: Circle, from: Point, to: Point): boolean {
  return encloses(circle, nearestOnSegment(circle, from, to));
}

/** The distance from a box to a circle; negative when they overlap. */
export function circleClearance(box: Box, circle: Circle): number {
  return distance(circle, nearestInBox(box, circle)) - circle.radius;
}

// Trigonometry from + - * / and sqrt alone: Math.sin and its kin differ in the last bit between engines.
import type { Point } from './point.js';

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** The same heading, from 0 up to but not including 360. */
export function compass(degrees: number): number {
  // Adding 0 turns -0 into 0.
  if (degrees >= 0 && degrees < 360) return degrees + 0;
  const rest = degrees % 360;
  return rest < 0 ? (rest + 360) % 360 : rest + 0;
}

/** The shortest turn between two headings, positive to starboard, above -180 and up to 180. */
export function turnBetween(from: number, to: number): number {
  const turn = compass(to - from);
  return turn > 180 ? turn - 360 : turn;
}

/** Taylor's series for sin(x)/x (first = 2) or cos(x) (first = 1); ten terms are ample up to 45°. */
function series(squared: number, first: number): number {
  let sum = 1;
  for (let n = first + 18; n >= first; n -= 2) sum = 1 - (sum * squared) / (n * (n + 1));
  return sum;
}

function quarterSine(degrees: number): number {
  const x = (degrees <= 45 ? degrees : 90 - degrees) * RADIANS_PER_DEGREE;
  return degrees <= 45 ? x * series(x * x, 2) : series(x * x, 1);
}

export function sine(degrees: number): number {
  const angle = compass(degrees);
  const half = angle < 180 ? angle : angle - 180;
  const size = quarterSine(half <= 90 ? half : 180 - half);
  return angle < 180 ? size : 0 - size;
}

export function cosine(degrees: number): number {
  return sine(compass(degrees) + 90);
}

// Ships turn in whole degrees and arcs lean by half of one, so these cover nearly every call.
const HALF_DEGREES = Array.from({ length: 720 }, (_, step) => ({ x: sine(step / 2), y: cosine(step / 2) }));

/** The unit direction of a compass heading. */
export function direction(heading: number): Point {
  const step = compass(heading) * 2;
  return (
    (Number.isInteger(step) ? HALF_DEGREES[step] : undefined) ?? { x: sine(heading), y: cosine(heading) }
  );
}

/** In degrees, for a ratio from 0 to 1. Halving the angle twice lets a short series converge. */
function arcTangent(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let n = 21; n >= 1; n -= 2) sum = 1 / n - quarter * quarter * sum;
  return (4 * quarter * sum) / RADIANS_PER_DEGREE;
}

/** The compass heading that leads from one point to another; north where they coincide. */
export function bearing(from: Point, to: Point): number {
  const east = Math.abs(to.x - from.x);
  const north = Math.abs(to.y - from.y);
  if (east === 0 && north === 0) return 0;
  const acute = east <= north ? arcTangent(east / north) : 90 - arcTangent(north / east);
  const eastward = to.y >= from.y ? acute : 180 - acute;
  return compass(to.x >= from.x ? eastward : 360 - eastward);
}

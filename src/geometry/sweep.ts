// What a box meets as it slides straight ahead. Distances are along its heading and may be negative.
import { reach, type Box } from './box.js';
import type { Circle } from './circle.js';
import { TOLERANCE } from './point.js';

/** The stretch of the way on which two shapes overlap; they touch at both ends. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export function sweepBox(mover: Box, other: Box): Stretch | null {
  const { ahead } = mover;
  let from = -Infinity;
  let to = Infinity;
  for (let axis = 0; axis < 4; axis++) {
    const side = axis < 2 ? ahead : other.ahead;
    const x = axis % 2 === 0 ? side.x : side.y;
    const y = axis % 2 === 0 ? side.y : -side.x;
    const apart = (other.x - mover.x) * x + (other.y - mover.y) * y;
    const room = reach(mover, x, y) + reach(other, x, y) - TOLERANCE;
    const speed = ahead.x * x + ahead.y * y;
    if (speed === 0) {
      if (Math.abs(apart) >= room) return null;
      continue;
    }
    const first = (apart - room) / speed;
    const second = (apart + room) / speed;
    from = Math.max(from, Math.min(first, second));
    to = Math.min(to, Math.max(first, second));
  }
  return from < to ? { from, to } : null;
}

export function sweepCircle(mover: Box, circle: Circle): Stretch | null {
  const { ahead } = mover;
  const dx = circle.x - mover.x;
  const dy = circle.y - mover.y;
  const aside = Math.max(0, Math.abs(dx * ahead.y - dy * ahead.x) - mover.halfBeam);
  const radius = circle.radius - TOLERANCE;
  if (aside >= radius) return null;
  const along = dx * ahead.x + dy * ahead.y;
  const half = mover.halfLength + Math.sqrt(radius * radius - aside * aside);
  return { from: along - half, to: along + half };
}

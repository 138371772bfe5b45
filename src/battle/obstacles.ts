import { clearance, halfDiagonal, type Box } from '../geometry/box.js';
import { circleClearance } from '../geometry/circle.js';
import { distance, isNear, type Point } from '../geometry/point.js';
import type { Island, Scene } from '../rules/placing.js';
import { baseOf, onTable, radiusOf, type Ship } from '../rules/ship.js';

/** The ships and the land near enough to be in a ship's way. */
export interface Obstacles {
  readonly hulls: readonly { readonly ship: Ship; readonly base: Box }[];
  readonly islands: readonly Island[];
}

/** All that `base` could touch while its centre keeps within `radius` of a point. */
export function obstaclesAround(
  scene: Scene,
  id: string,
  base: Box,
  centre: Point,
  radius: number,
): Obstacles {
  const swept = radius + halfDiagonal(base);
  const hulls: { ship: Ship; base: Box }[] = [];
  for (const ship of scene.ships) {
    if (!isNear(centre, ship, swept + radiusOf(scene.rules, ship)) || ship.id === id || !onTable(ship))
      continue;
    hulls.push({ ship, base: baseOf(scene.rules, ship) });
  }
  const { islands } = scene;
  return {
    hulls,
    islands:
      islands.length === 0
        ? islands
        : islands.filter((each) => distance(centre, each) <= swept + each.radius),
  };
}

/** No more than the distance from a base to the nearest thing; negative when it lies on one. */
export function clearanceFrom({ hulls, islands }: Obstacles, base: Box): number {
  let room = Infinity;
  for (const hull of hulls) room = Math.min(room, clearance(base, hull.base));
  for (const island of islands) room = Math.min(room, circleClearance(base, island));
  return room;
}

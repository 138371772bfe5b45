import { circleClearance } from '../../../geometry/circle.js';
import { snap } from '../../../geometry/point.js';
import type { Situation } from '../../../gunnery/ruling.js';
import { LIMITS } from '../../../rules/limits.js';
import type { Island } from '../../../rules/placing.js';
import { baseOf, shipById } from '../../../rules/ship.js';
import { LEAST_RADIUS } from '../../scenarios/edits.js';

const NEW_RADIUS = 1.5;

const withinLimit = (value: number): number =>
  snap(Math.max(-LIMITS.coordinate, Math.min(LIMITS.coordinate, value)));

/** Dice that were rolled for the shot as it stood are dropped. */
export function withIslands(situation: Situation, islands: readonly Island[]): Situation {
  return { ...situation, islands, dice: {} };
}

export function withIsland(situation: Situation, at: number, change: Partial<Island>): Situation {
  const changed = (island: Island): Island => {
    const { x, y, radius } = { ...island, ...change };
    return { x: withinLimit(x), y: withinLimit(y), radius: withinLimit(Math.max(LEAST_RADIUS, radius)) };
  };
  return withIslands(
    situation,
    situation.islands.map((island, place) => (place === at ? changed(island) : island)),
  );
}

/** In the first clear water to the south-east of the firer. */
export function withNewIsland(situation: Situation): Situation {
  const { ruleset, ships, islands, shot } = situation;
  const firer = shipById(ships, shot.by);
  for (let away = 2 * NEW_RADIUS; ; away += 2 * NEW_RADIUS) {
    const island = { x: snap(firer.x + away), y: snap(firer.y - 2 * NEW_RADIUS), radius: NEW_RADIUS };
    const isFree = !islands.some(({ x, y }) => x === island.x && y === island.y);
    if (isFree && ships.every((ship) => circleClearance(baseOf(ruleset.rules, ship), island) > 0))
      return withIslands(situation, [...islands, island]);
  }
}

import { crossesBox, type Box } from '../geometry/box.js';
import { crossesCircle, encloses } from '../geometry/circle.js';
import { distance, type Point } from '../geometry/point.js';
import type { Island, Scene } from '../rules/placing.js';
import { baseOf, onTable, type Ship } from '../rules/ship.js';
import type { Sight } from '../rules/terms.js';

export interface SightLine {
  readonly to: Point;
  /** The id of a ship in the way, an island, or null when the line is clear. */
  readonly blockedBy: string | Island | null;
}

/** A fort sees, and is seen, over the land that she stands on. */
function standsOn(ship: Ship, island: Island): boolean {
  return ship.kind === 'fort' && encloses(island, ship);
}

export function sightLines(
  scene: Scene,
  firer: Ship,
  target: Ship,
  guns: Point,
  ends: readonly Point[],
): SightLine[] {
  const { rules } = scene;
  if (!rules.sight) return [];
  const { length, beam } = rules.bases[target.size];
  const farthest = distance(guns, target) + length + beam;
  const between: { id: string; base: Box }[] = [];
  for (const ship of scene.ships) {
    if (ship.id === firer.id || ship.id === target.id || !onTable(ship)) continue;
    const base = baseOf(rules, ship);
    if (distance(guns, base) - base.halfLength - base.halfBeam < farthest)
      between.push({ id: ship.id, base });
  }
  const land = scene.islands.filter((island) => !standsOn(firer, island) && !standsOn(target, island));
  return ends.map((to) => ({
    to,
    blockedBy:
      between.find(({ base }) => crossesBox(base, guns, to))?.id ??
      land.find((island) => crossesCircle(island, guns, to)) ??
      null,
  }));
}

export function sightOf(lines: readonly SightLine[]): Sight {
  let blocked = 0;
  for (const line of lines) if (line.blockedBy !== null) blocked++;
  if (blocked === 0) return 'clear';
  return blocked === lines.length ? 'hidden' : 'partial';
}

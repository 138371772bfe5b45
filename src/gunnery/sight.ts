import { crossesBox, type Box } from '../geometry/box.js';
import { crossesCircle, encloses } from '../geometry/circle.js';
import { passesWithin, type Point } from '../geometry/point.js';
import type { Island, Scene } from '../rules/placing.js';
import { baseOf, onTable, radiusOf, type Ship } from '../rules/ship.js';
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

interface Hull {
  readonly id: string;
  readonly base: Box;
}

function blockerOf(
  hulls: readonly Hull[],
  land: readonly Island[],
  from: Point,
  to: Point,
): SightLine['blockedBy'] {
  for (const { id, base } of hulls) if (crossesBox(base, from, to)) return id;
  for (const island of land) if (crossesCircle(island, from, to)) return island;
  return null;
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
  const spread = radiusOf(rules, target);
  const between: Hull[] = [];
  for (const ship of scene.ships) {
    const inTheWay = passesWithin(guns, target, ship, spread + radiusOf(rules, ship));
    if (inTheWay && ship.id !== firer.id && ship.id !== target.id && onTable(ship))
      between.push({ id: ship.id, base: baseOf(rules, ship) });
  }
  const land: Island[] = [];
  for (const island of scene.islands)
    if (!standsOn(firer, island) && !standsOn(target, island)) land.push(island);
  const lines: SightLine[] = [];
  for (const to of ends) lines.push({ to, blockedBy: blockerOf(between, land, guns, to) });
  return lines;
}

export function sightOf(lines: readonly SightLine[]): Sight {
  let blocked = 0;
  for (const line of lines) if (line.blockedBy !== null) blocked++;
  if (blocked === 0) return 'clear';
  return blocked === lines.length ? 'hidden' : 'partial';
}

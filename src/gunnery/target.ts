import { distance, isNear, within } from '../geometry/point.js';
import type { Scene } from '../rules/placing.js';
import { baseOf, findShip, isEnemy, isFriend, radiusOf, shipById, type Ship } from '../rules/ship.js';
import type { Position } from '../rules/terms.js';
import { fieldOf, mayCover, type Field } from './field.js';
import { measure, type Measure } from './measure.js';
import { greatestRange, gunsAt } from './range.js';

/** With fewer ships in a field, it is as quick to measure each against the whole table. */
const CROWD = 4;

/** The scene with only the ships that could stand between the firer and one of these. */
function sceneAround(scene: Scene, firer: Ship, ships: readonly Ship[]): Scene {
  const { rules } = scene;
  let reach = radiusOf(rules, firer);
  for (const ship of ships) reach = Math.max(reach, distance(firer, ship) + radiusOf(rules, ship));
  return {
    ...scene,
    ships: scene.ships.filter((ship) => isNear(firer, ship, reach + radiusOf(rules, ship))),
  };
}

/** In a crowd a few ships hide most others, so each is first measured against those that have hidden one. */
function targetsInCrowd(whole: Scene, firer: Ship, field: Field, enemies: readonly Ship[]): Measure[] {
  const scene = sceneAround(whole, firer, enemies);
  const blockers: Ship[] = [];
  const blockersOnly = { ...scene, ships: blockers };
  const targets: Measure[] = [];
  for (const enemy of enemies) {
    if (blockers.length > 0 && !isTarget(measure(blockersOnly, firer, field, enemy))) continue;
    const found = measure(scene, firer, field, enemy);
    for (const { blockedBy } of found?.lines ?? []) {
      if (typeof blockedBy === 'string' && !findShip(blockers, blockedBy))
        blockers.push(shipById(scene.ships, blockedBy));
    }
    if (isTarget(found)) targets.push(found);
  }
  return targets;
}

const isTarget = (found: Measure | null): found is Measure => found !== null && found.weapons.length > 0;

/** The enemies that at least one weapon of the position can fire at, in the order in which they are listed. */
export function targetsOf(scene: Scene, firer: Ship, position: Position): Measure[] {
  const { rules } = scene;
  const base = baseOf(rules, firer);
  const farthest = greatestRange(rules, gunsAt(firer, position));
  const enemies: Ship[] = [];
  for (const ship of scene.ships) {
    if (isEnemy(firer, ship) && mayCover(rules, base, position, farthest, ship, radiusOf(rules, ship)))
      enemies.push(ship);
  }
  const targets: Measure[] = [];
  if (enemies.length === 0) return targets;
  const field = fieldOf(rules, base, position);
  if (enemies.length >= CROWD) return targetsInCrowd(scene, firer, field, enemies);
  for (const enemy of enemies) {
    const found = measure(scene, firer, field, enemy);
    if (isTarget(found)) targets.push(found);
  }
  return targets;
}

function leastRange(targets: readonly Measure[]): number {
  return targets.reduce((least, { range }) => Math.min(least, range), Infinity);
}

/** Between equals, the first listed. */
export function nearestOf(targets: readonly Measure[]): Measure | undefined {
  const least = leastRange(targets);
  return targets.find(({ range }) => within(range, least));
}

/** Whether she may be named with no test: none is nearer, bar those grappled to the firer's friends. */
export function countsAsNearest(
  scene: Scene,
  firer: Ship,
  targets: readonly Measure[],
  named: Measure,
): boolean {
  if (targets.length === 1 && targets[0] === named) return true;
  const holdsFriend = (ship: Ship): boolean =>
    ship.grappled.some((id) => isFriend(firer, shipById(scene.ships, id).side));
  return within(named.range, leastRange(targets.filter(({ target }) => !holdsFriend(target))));
}

export function mayChooseTarget(firer: Ship): boolean {
  return firer.crew === 'veteran';
}

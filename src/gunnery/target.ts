import { within } from '../geometry/point.js';
import type { Scene } from '../rules/placing.js';
import { baseOf, isEnemy, radiusOf, shipById, type Ship } from '../rules/ship.js';
import type { Position } from '../rules/terms.js';
import { fieldOf, mayCover, type Field } from './field.js';
import { measure, type Measure } from './measure.js';
import { greatestRange, gunsAt } from './range.js';

/** The enemies that at least one weapon of the position can fire at, in the order in which they are listed. */
export function targetsOf(scene: Scene, firer: Ship, position: Position): Measure[] {
  const { rules } = scene;
  const base = baseOf(rules, firer);
  const farthest = greatestRange(rules, gunsAt(firer, position));
  const targets: Measure[] = [];
  let field: Field | undefined;
  for (const ship of scene.ships) {
    if (!isEnemy(firer, ship) || !mayCover(rules, base, position, farthest, ship, radiusOf(rules, ship)))
      continue;
    field ??= fieldOf(rules, base, position);
    const found = measure(scene, firer, field, ship);
    if (found !== null && found.weapons.length > 0) targets.push(found);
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
    ship.grappled.some((id) => shipById(scene.ships, id).side === firer.side);
  return within(named.range, leastRange(targets.filter(({ target }) => !holdsFriend(target))));
}

export function mayChooseTarget(firer: Ship): boolean {
  return firer.crew === 'veteran';
}

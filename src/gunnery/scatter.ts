import { D10, D8 } from '../dice/dice.js';
import { covers } from '../geometry/box.js';
import { direction } from '../geometry/compass.js';
import { advance, rightOf, towards, type Point } from '../geometry/point.js';
import type { Scene } from '../rules/placing.js';
import type { Rules } from '../rules/ruleset.js';
import { baseOf, grappleOf, type Ship } from '../rules/ship.js';

/** Where a lobbed die that misses comes down. */
export interface Fall extends Point {
  /** The face, which is also the distance in UD. */
  readonly face: number;
  /** The D8 of a ruleset that scatters from the target: 1 is beyond her, then clockwise. Otherwise 1. */
  readonly direction: number;
  readonly ship: string | null;
}

export function scatterDirections(rules: Rules): number {
  return rules.scatter === 'target' ? D8 : 1;
}

/** Every face in every direction, whether or not that face would miss. */
export function fallsOf({ rules, ships }: Scene, firer: Ship, target: Ship): Fall[] {
  const line = towards(firer, target);
  const origin = rules.scatter === 'target' ? target : firer;
  // Grappled ships are one target, so a shell that falls on any of them falls on her.
  const tied = grappleOf(ships, target);
  const exposed = ships
    .filter((ship) => ship.id !== firer.id && ship.status === 'fighting')
    .map((ship) => ({ id: tied.includes(ship) ? target.id : ship.id, base: baseOf(rules, ship) }));
  const falls: Fall[] = [];
  for (let way = 1; way <= scatterDirections(rules); way++) {
    const turn = direction(((way - 1) * 360) / D8);
    const heading = advance({ x: line.x * turn.y, y: line.y * turn.y }, rightOf(line), turn.x);
    for (let face = 1; face <= D10; face++) {
      const point = advance(origin, heading, face);
      const ship = exposed.find(({ base }) => covers(base, point))?.id ?? null;
      falls.push({ x: point.x, y: point.y, face, direction: way, ship });
    }
  }
  return falls;
}

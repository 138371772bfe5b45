// A quick guess at the best shot that a ship can find in her next activation. The shots of the present
// activation are measured by the engine; these are not, for there are thousands and none is certain.
import { mustTack, tackTest, toEdge } from '../../battle/course.js';
import { turnAngle } from '../../battle/helm.js';
import { legLength, legsOf } from '../../battle/move.js';
import type { Battle } from '../../battle/state.js';
import type { Box, Pose } from '../../geometry/box.js';
import { direction } from '../../geometry/compass.js';
import type { Point } from '../../geometry/point.js';
import { canRake } from '../../gunnery/rake.js';
import { greatestRange } from '../../gunnery/range.js';
import { baseOf, type Ship } from '../../rules/ship.js';
import { chanceToPass } from '../../rules/skill.js';
import type { Mount, Position, Rake, Timing } from '../../rules/terms.js';
import { mainMount, toLand } from '../pilotage.js';
import type { Tariff } from './tariff.js';

/** A place that she can fire from, and how far she can swing there. */
export interface Station extends Point {
  readonly ahead: Point;
  /** The direction of her widest turn: x is its sine and y its cosine. */
  readonly swing: Point;
  /** Of getting there. */
  readonly chance: number;
  readonly timing: Timing;
}

/** A ship's main battery, or one of a fort's faces. */
export interface Battery {
  readonly position: Position;
  readonly range: number;
  readonly halfWidth: number;
  /** From her centre to the guns. */
  readonly depth: number;
  /** How much the field widens with each UD. */
  readonly spread: number;
}

const NO_SWING = direction(0);
const SHARES_OF_A_TURN = [-1, -0.5, 0, 0.5, 1];
const POSITION_OF = { bow: 'bow', broadside: 'port', stern: 'stern' } as const;

export function batteriesOf({ rules }: Battle, ship: Ship): Battery[] {
  const { length, beam } = rules.bases[ship.size];
  const mounts: Mount[] = ship.guns.oneFace ? ['broadside', 'bow', 'stern'] : [mainMount(ship)];
  return mounts.map((mount) => {
    const edge = direction(Math.min(rules.arcs[mount] / 2, 89));
    return {
      position: POSITION_OF[mount],
      range: greatestRange(rules, ship.guns[mount]),
      halfWidth: (mount === 'broadside' ? length : beam) / 2,
      depth: (mount === 'broadside' ? beam : length) / 2,
      spread: edge.x / edge.y,
    };
  });
}

/** Her first two legs' ends, from a pose. Beyond them she would be at full sails, and shoot badly. */
export function stationsOf(battle: Battle, ship: Ship, { x, y, heading }: Pose, jammed: boolean): Station[] {
  const { rules } = battle;
  const ahead = direction(heading);
  if (ship.grappled.length > 0) return [];
  if (ship.kind === 'fort') return [{ x, y, ahead, swing: NO_SWING, chance: 1, timing: 'planned' }];
  const slow = legsOf(rules, ship) <= rules.sailing.legs.light;
  const stations: Station[] = [];
  if (slow || rules.opportunityFire)
    stations.push({ x, y, ahead, swing: NO_SWING, chance: 1, timing: slow ? 'planned' : 'opportunity' });

  const angle = jammed ? 0 : Math.min(90, turnAngle(rules, ship));
  const swing = direction(angle);
  const chanceOn = (course: number): number =>
    mustTack(battle, course) ? chanceToPass(tackTest(rules, ship)) : 1;
  const base = baseOf(rules, ship, { x, y, heading });
  const leg = legLength(rules, ship, 0);
  const run = Math.min(leg, toEdge(battle.setup, base), toLand(battle, base));
  const chance = chanceOn(heading);
  const first: Station = {
    x: x + ahead.x * run,
    y: y + ahead.y * run,
    ahead,
    swing,
    chance,
    timing: 'planned',
  };
  stations.push(first);
  if (run < leg || ship.sails === 'anchored' || rules.sailing.legs.battle < 2) return stations;
  for (const share of SHARES_OF_A_TURN) {
    const course = heading + Math.round(share * angle);
    const next = direction(course);
    stations.push({
      x: first.x + next.x * ship.knots,
      y: first.y + next.y * ship.knots,
      ahead: next,
      swing,
      chance: chance * chanceOn(course),
      timing: 'planned',
    });
  }
  return stations;
}

/** The most that any station's shot at a base is worth. Rakes count only against a base that will not move. */
export function bestShot(
  stations: readonly Station[],
  batteries: readonly Battery[],
  target: Box,
  tariff: Tariff,
  rakes: boolean,
): number {
  let best = 0;
  for (const battery of batteries) {
    const { position, halfWidth, depth } = battery;
    const farthest = battery.range + depth + target.halfLength;
    for (const { x, y, ahead, swing, chance, timing } of stations) {
      const dx = target.x - x;
      const dy = target.y - y;
      const squared = dx * dx + dy * dy;
      if (squared > farthest * farthest || squared <= depth * depth) continue;
      const along = dx * ahead.x + dy * ahead.y;
      const across = Math.abs(dx * ahead.y - dy * ahead.x);
      const out = position === 'port' ? across : position === 'bow' ? along : -along;
      // How far the target's centre still lies from the field's middle, once she has swung towards it.
      const aside = (position === 'port' ? Math.abs(along) : across) * swing.y - out * swing.x;
      if (out < 0) continue;
      const apart = Math.sqrt(squared);
      const endOn = dx * target.ahead.x + dy * target.ahead.y;
      const offAxis = Math.abs(dx * target.ahead.y - dy * target.ahead.x);
      const width = (target.halfLength * offAxis + target.halfBeam * Math.abs(endOn)) / apart;
      if (aside > halfWidth + width + out * battery.spread) continue;
      const nearer = (target.halfLength * Math.abs(endOn) + target.halfBeam * offAxis) / apart;
      const slack = halfWidth - target.halfBeam;
      let rake: Rake = 'none';
      if (rakes && offAxis <= slack && aside <= slack && canRake(position))
        rake = endOn > 0 ? 'stern' : 'bow';
      const range = Math.max(0, apart - depth - nearer);
      best = Math.max(best, chance * tariff.worth(position, range, rake, timing, 'clear'));
    }
  }
  return best;
}

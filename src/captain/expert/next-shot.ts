// A quick guess at the best shot that a ship can find in her next activation. The shots of the present
// activation are measured by the engine; these are not, for there are thousands and none is certain.
import { toEdge } from '../../battle/course.js';
import { turnAngle } from '../../battle/turning.js';
import { legLength, legsOf } from '../../battle/move.js';
import type { Battle } from '../../battle/state.js';
import { mustTack, tackTest } from '../../battle/tacking.js';
import type { Box } from '../../geometry/box.js';
import { direction } from '../../geometry/compass.js';
import type { Point } from '../../geometry/point.js';
import { canRake } from '../../gunnery/rake.js';
import { greatestRange } from '../../gunnery/range.js';
import { baseOf, type Ship } from '../../rules/ship.js';
import { chanceToPass } from '../../rules/skill.js';
import type { Mount, Position, Rake, Timing } from '../../rules/terms.js';
import { mainMount, toLand } from '../navigation.js';
import type { ShotValues } from './shot-values.js';

/** A place that she can fire from, and how far she can swing there. */
export interface FiringPlace extends Point {
  readonly ahead: Point;
  /** The direction of her widest turn: x is its sine and y its cosine. */
  readonly swing: Point;
  /** Of getting there. */
  readonly chance: number;
  readonly timing: Timing;
  readonly legs: number;
  /** Her move can end there. */
  readonly last: boolean;
}

/** A ship's main battery, or one of a fort's faces. */
export interface MainGuns {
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

export function mainGunsOf({ rules }: Battle, ship: Ship): MainGuns[] {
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

/** Her first two legs' ends. Beyond them she would be at full sails, and shoot badly. */
export function firingPlacesOf(battle: Battle, ship: Ship, jammed: boolean): FiringPlace[] {
  const { rules } = battle;
  const { x, y, heading } = ship;
  const ahead = direction(heading);
  if (ship.grappled.length > 0) return [];
  if (ship.kind === 'fort')
    return [{ x, y, ahead, swing: NO_SWING, chance: 1, timing: 'planned', legs: 0, last: true }];
  const slow = legsOf(rules, ship) <= rules.sailing.legs.light;
  const places: FiringPlace[] = [];
  if (slow || rules.opportunityFire)
    places.push({
      x,
      y,
      ahead,
      swing: NO_SWING,
      chance: 1,
      timing: slow ? 'planned' : 'opportunity',
      legs: 0,
      last: slow,
    });

  const angle = jammed ? 0 : Math.min(90, turnAngle(rules, ship));
  const swing = direction(angle);
  const chanceOn = (course: number): number =>
    mustTack(battle, ship, course) ? chanceToPass(tackTest(battle, ship)) : 1;
  const base = baseOf(rules, ship);
  const leg = legLength(battle, ship, 0);
  const run = Math.min(leg, toEdge(battle.setup, base), toLand(battle, base));
  const chance = chanceOn(heading);
  const first: FiringPlace = {
    x: x + ahead.x * run,
    y: y + ahead.y * run,
    ahead,
    swing,
    chance,
    timing: 'planned',
    legs: 1,
    last: run < leg || ship.sails !== 'full',
  };
  places.push(first);
  if (run < leg || ship.sails === 'anchored' || rules.sailing.legs.battle < 2) return places;
  for (const share of SHARES_OF_A_TURN) {
    const course = heading + Math.round(share * angle);
    const next = direction(course);
    places.push({
      x: first.x + next.x * ship.knots,
      y: first.y + next.y * ship.knots,
      ahead: next,
      swing,
      chance: chance * chanceOn(course),
      timing: 'planned',
      legs: 2,
      last: true,
    });
  }
  return places;
}

/** A ship about to move, with the price of her shots at one other. */
export interface Gunner {
  readonly base: Box;
  /** In the order of `firingPlacesOf`: where she lies, then her first leg's end, then her second's. */
  readonly places: readonly FiringPlace[];
  readonly batteries: readonly MainGuns[];
  readonly values: ShotValues;
}

function shotFrom(
  place: FiringPlace,
  battery: MainGuns,
  target: Box,
  values: ShotValues,
  rakes: boolean,
): number {
  const { position, halfWidth, depth } = battery;
  const { ahead, swing } = place;
  const dx = target.x - place.x;
  const dy = target.y - place.y;
  const squared = dx * dx + dy * dy;
  const farthest = battery.range + depth + target.halfLength;
  if (squared > farthest * farthest || squared <= depth * depth) return 0;
  const along = dx * ahead.x + dy * ahead.y;
  const toStarboard = dx * ahead.y - dy * ahead.x;
  const across = Math.abs(toStarboard);
  const abeam = position === 'port';
  const out = abeam ? across : position === 'bow' ? along : -along;
  // How far the target's centre still lies from the field's middle, once she has swung towards it.
  const aside = (abeam ? Math.abs(along) : across) * swing.y - out * swing.x;
  const margin = halfWidth + out * battery.spread;
  if (out < 0 || aside > margin + target.halfLength) return 0;
  const apart = Math.sqrt(squared);
  const endOn = dx * target.ahead.x + dy * target.ahead.y;
  const offAxis = Math.abs(dx * target.ahead.y - dy * target.ahead.x);
  if (aside > margin + (target.halfLength * offAxis + target.halfBeam * Math.abs(endOn)) / apart) return 0;
  const nearer = (target.halfLength * Math.abs(endOn) + target.halfBeam * offAxis) / apart;
  const slack = halfWidth - target.halfBeam;
  let rake: Rake = 'none';
  if (rakes && offAxis <= slack && aside <= slack && canRake(position)) rake = endOn > 0 ? 'stern' : 'bow';
  const range = Math.max(0, apart - depth - nearer);
  const from = abeam && values.sidesDiffer && toStarboard > 0 ? 'starboard' : position;
  return place.chance * values.worth(from, range, rake, place.timing, 'clear');
}

/** The most that her shot at a base can be worth. Rakes count only against a base that cannot swing away. */
export function bestShot({ places, batteries, values }: Gunner, target: Box, rakes: boolean): number {
  let best = 0;
  for (const battery of batteries)
    for (const place of places) best = Math.max(best, shotFrom(place, battery, target, values, rakes));
  return best;
}

/** The best that the first of two ships to move can do: her shot, less a share of the answer that it lays her open to. */
export function exchange(first: Gunner, second: Gunner, answer: number): number {
  const { halfLength, halfBeam } = first.base;
  let best = -Infinity;
  let onTheWay = 0;
  for (const place of first.places) {
    let shot = onTheWay;
    for (const battery of first.batteries)
      shot = Math.max(shot, shotFrom(place, battery, second.base, first.values, true));
    if (place.legs < 2) onTheWay = shot;
    if (!place.last) continue;
    const { x, y, ahead } = place;
    const answered = answer * bestShot(second, { x, y, ahead, halfLength, halfBeam }, false);
    best = Math.max(best, shot - answered);
  }
  return best === -Infinity ? 0 : best;
}

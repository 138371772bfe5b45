import { basesWithin, type Scene } from '../placing.js';
import { isEnemy, isFriend, sailsOf, type Ship } from '../ship.js';
import { SIZES, type Aim, type Band, type Position, type Rake, type Sails } from '../terms.js';
import type { Size, TestPurpose, Timing } from '../terms.js';
import { isSo, NOTHING_SAID } from './facts.js';
import type { Condition, ConditionValue } from './grammar.js';
import { cardMeets, holdingsOf, rateOf, ratesAbove, type Check } from './holdings.js';
import type { EnemyCount } from './values.js';

/** What is happening when a hook is read. A condition on something that is not given does not hold. */
export interface Occasion {
  /** The other ship, whichever of the two acts. */
  readonly target?: Ship | undefined;
  readonly test?: TestPurpose;
  readonly band?: Band;
  readonly aim?: Aim;
  readonly rake?: Rake;
  readonly position?: Position;
  readonly timing?: Timing;
  readonly ammunition?: string;
  readonly attacking?: boolean;
  /** From 1; 0 before she moves. */
  readonly leg?: number;
  readonly newSails?: Sails;
  readonly passed?: boolean;
  readonly upgrade?: string;
}

type Judge<C extends Condition> = (
  wanted: ConditionValue<C>,
  ship: Ship,
  at: Occasion,
  scene: Scene,
) => boolean;

const among = (wanted: readonly string[], value: string | null | undefined): boolean =>
  typeof value === 'string' && wanted.includes(value);

const isBelowHalf = ({ points, fullPoints }: Ship): boolean => 2 * points < fullPoints;

/** The two greatest sizes count as one. */
const bulk = (size: Size): number => Math.min(SIZES.indexOf(size), SIZES.indexOf('L'));

function hasAny({ rules }: Scene, ship: Ship, ids: readonly string[]): boolean {
  const held = holdingsOf(rules, ship).ids;
  return ids.some((id) => held.has(id));
}

function hasFewEnemies(scene: Scene, ship: Ship, count: EnemyCount): boolean {
  const { rules, ships, said = NOTHING_SAID } = scene;
  const enemies = ships.filter(
    (each) => isEnemy(ship, each) && ratesAbove(count.rate, rateOf(rules, each)) >= 0,
  );
  if (enemies.length <= count.most) return true;
  if (said.measuring) return isSo(said, { kind: 'fewEnemies', ship: ship.id, ...count });
  return enemies.filter((each) => basesWithin(rules, ship, each, count.within)).length <= count.most;
}

const ofCard =
  <C extends Condition>(name: C): Judge<C> =>
  (wanted, ship, _, { rules }) =>
    cardMeets(holdingsOf(rules, ship), [name, wanted]);

const JUDGES: { readonly [C in Condition]: Judge<C> } = {
  test: (wanted, _, at) => among(wanted, at.test),
  band: (wanted, _, at) => among(wanted, at.band),
  aim: (wanted, _, at) => among(wanted, at.aim),
  rake: (wanted, _, at) => among(wanted, at.rake),
  position: (wanted, _, at) => among(wanted, at.position),
  timing: (wanted, _, at) => among(wanted, at.timing),
  ammunition: (wanted, _, at) => among(wanted, at.ammunition),
  attacking: (wanted, _, at) => at.attacking === wanted,
  leg: (wanted, _, at) => at.leg === wanted,
  newSails: (wanted, _, at) => among(wanted, at.newSails),
  passed: (wanted, _, at) => at.passed === wanted,
  upgrade: (wanted, _, at) => among(wanted, at.upgrade),

  targetNation: (wanted, _, { target }) => among(wanted, target?.nation),
  targetKind: (wanted, _, { target }) => among(wanted, target?.kind),
  targetSize: (wanted, _, { target }) => among(wanted, target?.size),
  targetRate: (wanted, _, { target }, { rules }) => among(wanted, target && rateOf(rules, target)),
  targetHas: (wanted, _, { target }, scene) => target !== undefined && hasAny(scene, target, wanted),
  targetBelowHalf: (wanted, _, { target }) => target !== undefined && isBelowHalf(target) === wanted,
  targetSmaller: (wanted, ship, { target }) =>
    target !== undefined && bulk(target.size) < bulk(ship.size) === wanted,
  ratesAbove: (wanted, ship, { target }, { rules }) =>
    target !== undefined && ratesAbove(rateOf(rules, ship), rateOf(rules, target)) >= wanted,

  nation: ofCard('nation'),
  kind: ofCard('kind'),
  size: ofCard('size'),
  rate: ofCard('rate'),
  class: ofCard('class'),
  hasKind: ofCard('hasKind'),

  has: (wanted, ship, _, scene) => hasAny(scene, ship, wanted),
  lacks: (wanted, ship, _, scene) => !hasAny(scene, ship, wanted),
  fleetHas: (wanted, ship, _, scene) =>
    scene.ships.some(
      (each) => isFriend(ship, each.side) && each.status === 'fighting' && hasAny(scene, each, wanted),
    ),
  crew: (wanted, ship) => among(wanted, ship.crew),
  sails: (wanted, ship) => among(wanted, sailsOf(ship)),
  belowHalf: (wanted, ship) => isBelowHalf(ship) === wanted,
  fewEnemies: (wanted, ship, _, scene) => hasFewEnemies(scene, ship, wanted),
  asked: (text, ship, _, { said = NOTHING_SAID }) => isSo(said, { kind: 'asked', ship: ship.id, text }),
};

export function allHold(checks: readonly Check[], scene: Scene, ship: Ship, at: Occasion): boolean {
  for (const [name, wanted] of checks)
    if (!(JUDGES[name] as Judge<Condition>)(wanted, ship, at, scene)) return false;
  return true;
}

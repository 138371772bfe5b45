import { box, type Box, type Pose } from '../geometry/box.js';
import { compass } from '../geometry/compass.js';
import { shipClass, type ClassId, type Profile } from './classes.js';
import { NO_GUNS, type Armament, type Guns } from './guns.js';
import { bonuses, type Hook, type Traits } from './hooks.js';
import { totalOf, type Rules } from './ruleset.js';
import type { Crew, Nation, Position, Sails, Status, Upgrade } from './terms.js';

/** What may be used once a game. */
export const ONE_OFFS = ['rerollFirstShot', 'luck', 'firstFight'] as const satisfies readonly Hook[];
export type OneOff = (typeof ONE_OFFS)[number];

export interface Ship extends Profile, Pose, Traits {
  readonly id: string;
  readonly name: string;
  readonly side: string;
  readonly class: ClassId | null;
  /** What she has left. */
  readonly points: number;
  readonly fullPoints: number;
  readonly crew: Crew;
  readonly sails: Sails;
  readonly status: Status;
  /** Reminders of what is not automated, such as an admiral. */
  readonly notes: readonly string[];
  /** What has fired this turn. */
  readonly fired: readonly (Position | 'muskets')[];
  /** She has given up shooting for this turn. */
  readonly ceasedFire: boolean;
  /** She fails her next skill test. */
  readonly shaken: boolean;
  /** She cannot turn in her next activation. */
  readonly rudderJammed: boolean;
  readonly burning: boolean;
  /** She has lost full sails for good. */
  readonly dismasted: boolean;
  readonly grappled: readonly string[];
  /** Her grapple has had its fight this turn. */
  readonly fought: boolean;
  /** The ship that she last ran into. */
  readonly lastHit: string | null;
  readonly spent: readonly OneOff[];
}

/** A ship as a player describes her: a class, her own figures, or a class with some of them changed. */
export interface ShipSpec extends Partial<Omit<Profile, 'guns'>>, Partial<Pose> {
  readonly id: string;
  readonly side: string;
  readonly name?: string;
  readonly class?: ClassId | null;
  /** Without it, fewer points than her class has are damage. */
  readonly fullPoints?: number;
  readonly guns?: Partial<Armament>;
  readonly crew?: Crew;
  readonly sails?: Sails;
  readonly nation?: Nation | null;
  readonly upgrades?: readonly Upgrade[];
  readonly notes?: readonly string[];
}

/** A ship of no class sails like a frigate unless told otherwise. */
const STAND_IN = shipClass('5th-rate');

/** Upgrades add to a class's guns and points; figures that the player gives already include them. */
function classProfile(rules: Rules, id: ClassId, upgrades: readonly Upgrade[]): Profile {
  const profile = shipClass(id);
  const extra = (hook: Hook): number =>
    totalOf(bonuses(rules, { upgrades, nation: null, rig: 'none' }, hook));
  const old = profile.guns.broadside;
  const broadside: Guns = {
    ...old,
    light: old.light + extra('light'),
    heavy: old.heavy + extra('heavy'),
    carronade: old.carronade + extra('carronade'),
  };
  return { ...profile, points: profile.points + extra('points'), guns: { ...profile.guns, broadside } };
}

/** The same text, as a key. Engines compare keys at a glance and other texts letter by letter, and ids are compared all the time. */
function interned(text: string): string {
  return Object.keys({ [text]: true })[0] ?? text;
}

export function makeShip(rules: Rules, spec: ShipSpec): Ship {
  const upgrades = spec.upgrades ?? [];
  const profile = spec.class ? classProfile(rules, spec.class, upgrades) : null;
  const size = spec.size ?? profile?.size;
  const points = spec.points ?? profile?.points;
  if (size === undefined || points === undefined)
    throw new RangeError(`${spec.id} needs a class, or a size and points`);
  const kind = spec.kind ?? profile?.kind ?? 'ship';
  return {
    id: interned(spec.id),
    name: spec.name ?? spec.id,
    side: interned(spec.side),
    class: spec.class ?? null,
    kind,
    size,
    points,
    fullPoints: spec.fullPoints ?? Math.max(points, profile?.points ?? 0),
    break: spec.break ?? profile?.break ?? Math.ceil(points / 3),
    knots: spec.knots ?? profile?.knots ?? STAND_IN.knots,
    turn: spec.turn ?? profile?.turn ?? STAND_IN.turn,
    guns: {
      bow: spec.guns?.bow ?? profile?.guns.bow ?? NO_GUNS,
      broadside: spec.guns?.broadside ?? profile?.guns.broadside ?? NO_GUNS,
      stern: spec.guns?.stern ?? profile?.guns.stern ?? NO_GUNS,
      oneFace: spec.guns?.oneFace ?? profile?.guns.oneFace ?? false,
    },
    rig: spec.rig ?? profile?.rig ?? (kind === 'fort' ? 'none' : 'square'),
    nation: spec.nation ?? null,
    upgrades,
    notes: spec.notes ?? [],
    x: spec.x ?? 0,
    y: spec.y ?? 0,
    heading: compass(spec.heading ?? 0),
    crew: spec.crew ?? 'regular',
    sails: kind === 'fort' ? 'anchored' : (spec.sails ?? 'battle'),
    status: 'fighting',
    fired: [],
    ceasedFire: false,
    shaken: false,
    rudderJammed: false,
    burning: false,
    dismasted: false,
    grappled: [],
    fought: false,
    lastHit: null,
    spent: [],
  };
}

export type Mutable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * Spelt out because each spread of a spread gets a shape of its own in V8, and reading ships of many shapes
 * slows every order by half.
 */
export function copyShip(ship: Ship): Mutable<Ship> {
  return {
    id: ship.id,
    name: ship.name,
    side: ship.side,
    class: ship.class,
    kind: ship.kind,
    size: ship.size,
    points: ship.points,
    fullPoints: ship.fullPoints,
    break: ship.break,
    knots: ship.knots,
    turn: ship.turn,
    guns: ship.guns,
    rig: ship.rig,
    nation: ship.nation,
    upgrades: ship.upgrades,
    notes: ship.notes,
    x: ship.x,
    y: ship.y,
    heading: ship.heading,
    crew: ship.crew,
    sails: ship.sails,
    status: ship.status,
    fired: ship.fired,
    ceasedFire: ship.ceasedFire,
    shaken: ship.shaken,
    rudderJammed: ship.rudderJammed,
    burning: ship.burning,
    dismasted: ship.dismasted,
    grappled: ship.grappled,
    fought: ship.fought,
    lastHit: ship.lastHit,
    spent: ship.spent,
  };
}

/** Her base, where she is or where she might be. */
export function baseOf(rules: Rules, ship: Ship, pose: Pose = ship): Box {
  const { length, beam } = rules.bases[ship.size];
  return box(pose, length, beam);
}

/** All her base lies well within this of her centre, whichever way she heads. */
export function radiusOf(rules: Rules, ship: Ship): number {
  const { length, beam } = rules.bases[ship.size];
  return (length + beam) / 2;
}

/** Forts and grappled ships count as anchored. */
export function sailsOf(ship: Ship): Sails {
  return ship.kind === 'fort' || ship.grappled.length > 0 ? 'anchored' : ship.sails;
}

/** A ship that has struck stays on the table. */
export function onTable(ship: Ship): boolean {
  return ship.status === 'fighting' || ship.status === 'struck';
}

export function isEnemy(ship: Ship, other: Ship): boolean {
  return other.side !== ship.side && other.status === 'fighting';
}

export function isBroken(ship: Ship): boolean {
  return ship.points < ship.break;
}

export function findShip(ships: readonly Ship[], id: string): Ship | undefined {
  for (const ship of ships) if (ship.id === id) return ship;
  return undefined;
}

/** For an id that is known to be there. */
export function shipById(ships: readonly Ship[], id: string): Ship {
  const ship = findShip(ships, id);
  if (ship === undefined) throw new RangeError(`there is no ship ${id}`);
  return ship;
}

/** She and every ship that a chain of grapples ties her to. */
export function grappleOf(ships: readonly Ship[], ship: Ship): Ship[] {
  const group = [ship];
  for (const member of group) {
    for (const id of member.grappled) if (!findShip(group, id)) group.push(shipById(ships, id));
  }
  return group;
}

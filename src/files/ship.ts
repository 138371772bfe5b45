import * as z from 'zod/mini';
import { anyOneFace, SHIP_CLASSES, shipClass, type TurnAngle } from '../rules/classes.js';
import { formatGuns, gunCount, parseGuns, type Armament, type Guns } from '../rules/guns.js';
import { CARD_LIMITS, LIMITS } from '../rules/limits.js';
import type { Rules } from '../rules/ruleset.js';
import { makeShip, type Ship, type ShipSpec } from '../rules/ship.js';
import { CREWS, KINDS, MOUNTS, NATIONS, RIGS, SAILS, SIZES, UPGRADES } from '../rules/terms.js';
import { after, before, expected, fields, isMap, listOf, number, oneOf, text } from './schema.js';
import { statedAs, toggle, whole, written, type Refuse, type Schema } from './schema.js';
import { speller } from './spelling.js';
import { CLASS_WORDS, CREW_WORDS, KIND_WORDS, NATION_WORDS } from './synonyms.js';
import { RIG_WORDS, SAILS_WORDS, SIZE_WORDS, UPGRADE_WORDS } from './synonyms.js';
import { given, unlessEmpty } from './write.js';

/** One position's guns, such as `3H-2L-1C`. */
export const gunsSchema: Schema<Guns> = after(statedAs(z.unknown(), { type: 'string' }), (value, refuse) => {
  const guns = parseGuns(written(value) ?? '?');
  if (guns === null) return refuse(expected('guns', value));
  return gunCount(guns) > LIMITS.dice ? refuse({ code: 'limit', limit: 'dice', most: LIMITS.dice }) : guns;
});

const mount = z.optional(gunsSchema);

const armament: Schema<Partial<Armament>> = after(
  fields(
    { bow: mount, broadside: mount, stern: mount, any: mount, oneFace: z.optional(toggle) },
    { bow: 'proa', broadside: 'bordada|costado', stern: 'popa', any: 'guns' },
  ),
  ({ any, ...mounts }, refuse) => {
    if (any === undefined) return mounts;
    return Object.keys(mounts).length > 0 ? refuse({ code: 'any-face' }, ['any']) : anyOneFace(any);
  },
);

const spellTurn = speller(['yellow', 'red', 'free'], { yellow: 'amarelo', red: 'vermelho', free: 'livre' });
const degrees = number(0, 180);

const turnValue = statedAs(z.unknown(), {
  anyOf: [{ enum: ['yellow', 'red', 'free'] }, { type: 'number', minimum: 0, maximum: 180 }],
});

const turn: Schema<TurnAngle> = after(turnValue, (value, refuse) => {
  const found = written(value) ?? '';
  const choices = ['yellow', 'red', 'free', '0–180'];
  return (
    spellTurn(found) ?? degrees.safeParse(value).data ?? refuse({ code: 'unknown-choice', found, choices })
  );
});

const upgrades = after(listOf(oneOf(UPGRADES, UPGRADE_WORDS), UPGRADES.length), (list, refuse) => {
  const twice = list.find((upgrade, at) => list.indexOf(upgrade) !== at);
  return twice === undefined
    ? list
    : refuse({ code: 'repeated-item', found: twice }, [list.lastIndexOf(twice)]);
});

export const coordinate = number(-LIMITS.coordinate, LIMITS.coordinate);

/** What a ship is, wherever she is listed. Add the keys of the format, and pass the result to `described`. */
export const CARD_FIELDS = {
  name: z.optional(text()),
  class: z.optional(
    oneOf(
      SHIP_CLASSES.map(({ id }) => id),
      CLASS_WORDS,
      'unknown-class',
    ),
  ),
  kind: z.optional(oneOf(KINDS, KIND_WORDS)),
  size: z.optional(oneOf(SIZES, SIZE_WORDS)),
  points: z.optional(whole(1, LIMITS.points)),
  break: z.optional(whole(0, LIMITS.points)),
  knots: z.optional(number(0, CARD_LIMITS.knots)),
  turn: z.optional(turn),
  guns: z.optional(armament),
  rig: z.optional(oneOf(RIGS, RIG_WORDS)),
  crew: z.optional(oneOf(CREWS, CREW_WORDS)),
  nation: z.optional(oneOf(NATIONS, NATION_WORDS)),
  upgrades: z.optional(upgrades),
  notes: z.optional(listOf(text(CARD_LIMITS.noteLength), CARD_LIMITS.notes)),
};

/** Where she lies on a table. */
export const PLACE_FIELDS = {
  x: coordinate,
  y: coordinate,
  heading: number(),
  sails: z.optional(oneOf(SAILS, SAILS_WORDS)),
};

/** Refuses a ship that has neither a class nor her own size and points. */
export function described<T extends Pick<ShipSpec, 'class' | 'size' | 'points'>>(ship: T, refuse: Refuse): T {
  return ship.class || (ship.size && ship.points) ? ship : refuse({ code: 'no-class' });
}

const spellClass = speller(
  SHIP_CLASSES.map(({ id }) => id),
  CLASS_WORDS,
);

/** A fort's card has one column of guns, so `guns: 3H-3L` can mean only that. */
export function fortGuns(ship: unknown): unknown {
  if (!isMap(ship) || typeof ship['guns'] !== 'string') return ship;
  const id = spellClass(written(ship['class']) ?? '');
  const isFort = (ship['kind'] ?? (id && shipClass(id).kind)) === 'fort';
  return isFort ? { ...ship, guns: { any: ship['guns'] } } : ship;
}

/** A ship on a table. */
export const shipSchema: Schema<ShipSpec> = before(
  fortGuns,
  after(fields({ id: text(), side: text(), ...CARD_FIELDS, ...PLACE_FIELDS }), described),
);

function gunsData(guns: Armament, usual: Armament): object | undefined {
  const changed = MOUNTS.filter((each) => formatGuns(guns[each]) !== formatGuns(usual[each]));
  if (changed.length === 0 && guns.oneFace === usual.oneFace) return undefined;
  const any = formatGuns(guns.bow);
  if (guns.oneFace && MOUNTS.every((each) => formatGuns(guns[each]) === any)) return { any };
  const mounts = Object.fromEntries(changed.map((each) => [each, formatGuns(guns[each])]));
  return guns.oneFace === usual.oneFace ? mounts : { ...mounts, oneFace: guns.oneFace };
}

/** What `shipSchema` reads back as this ship: only what her class and the defaults do not already say. */
export function shipData(rules: Rules, ship: Ship): Record<string, unknown> {
  const { id, side, size, points, kind, upgrades, x, y, heading } = ship;
  const own = ship.class === null ? { size, points } : { class: ship.class };
  const usual = makeShip(rules, { id, side, upgrades, ...own });
  const ofHerKind = makeShip(rules, { id, side, upgrades, ...own, kind });
  const changed = <K extends keyof Ship>(key: K, from = usual): Ship[K] | undefined =>
    ship[key] === from[key] ? undefined : ship[key];
  return given({
    id,
    name: ship.name.trim() === '' ? undefined : changed('name'),
    side,
    class: ship.class ?? undefined,
    kind: changed('kind'),
    size: ship.class === null ? size : changed('size'),
    points: ship.class === null ? points : changed('points'),
    break: changed('break'),
    knots: changed('knots'),
    turn: changed('turn'),
    guns: gunsData(ship.guns, usual.guns),
    rig: changed('rig', ofHerKind),
    x,
    y,
    heading,
    sails: changed('sails', ofHerKind),
    crew: changed('crew'),
    nation: ship.nation ?? undefined,
    upgrades: unlessEmpty(upgrades),
    notes: unlessEmpty(ship.notes),
  });
}

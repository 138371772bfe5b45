// The figures on a card, whether it is a ship's or a class's.
import * as z from 'zod/mini';
import { anyOneFace, type TurnAngle } from '../rules/classes.js';
import { gunCount, parseGuns, type Armament, type Guns } from '../rules/guns.js';
import { CARD_LIMITS, LIMITS } from '../rules/limits.js';
import { KINDS, RIGS, SIZES } from '../rules/terms.js';
import {
  after,
  expected,
  fields,
  number,
  oneOf,
  statedAs,
  toggle,
  whole,
  written,
  type Schema,
} from './schema.js';
import { speller } from './spelling.js';
import { KIND_WORDS, RIG_WORDS, SIZE_WORDS } from './synonyms.js';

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

export const FIGURE_FIELDS = {
  kind: z.optional(oneOf(KINDS, KIND_WORDS)),
  size: z.optional(oneOf(SIZES, SIZE_WORDS)),
  points: z.optional(whole(1, LIMITS.points)),
  break: z.optional(whole(0, LIMITS.points)),
  knots: z.optional(number(0, CARD_LIMITS.knots)),
  turn: z.optional(turn),
  guns: z.optional(armament),
  rig: z.optional(oneOf(RIGS, RIG_WORDS)),
};

import * as z from 'zod/mini';
import type { Plan } from '../../gunnery/plan.js';
import type { Outcome } from '../../gunnery/roll.js';
import { LIMITS } from '../../rules/limits.js';
import { TESTS, type SkillTest } from '../../rules/skill.js';
import { AIMS, BANDS, CRITICALS, POSITIONS, RAKES, SIGHTS, TIMINGS, WEAPONS } from '../../rules/terms.js';
import { coordinate, face, faces, factor, factors, figure, flag, heldTo, list } from './parts.js';
import { maybe, name, rulePath, shipId, tally, wholeBetween } from './parts.js';

const aim = z.enum(AIMS);
const weapon = z.enum(WEAPONS);
const direction = wholeBetween(1, 8);

export const skillTest = heldTo<SkillTest>()(
  z.strictObject({
    purpose: z.enum(TESTS),
    ship: shipId,
    needs: figure,
    crew: factor,
    bonuses: factors,
    shaken: flag,
    reroll: z.nullable(rulePath),
    rerollPass: maybe(rulePath),
    passes: maybe(rulePath),
    dice: maybe(z.strictObject({ count: wholeBetween(1, 3), sides: wholeBetween(2, 10) })),
  }),
);

export const testResult = z.strictObject({ faces, passed: flag });

const toHit = z.nullable(z.strictObject({ number: figure, factors, aim }));
const fall = z.strictObject({ x: coordinate, y: coordinate, face, direction, ship: z.nullable(shipId) });

// Upgrades add their guns to the most that a file may give.
const dice = wholeBetween(0, 2 * LIMITS.dice);
export const guns = z.strictObject({ light: dice, heavy: dice, carronade: dice, mortar: dice, rocket: dice });
const savingTest = maybe(z.strictObject({ rule: rulePath, test: skillTest }));
const savingResult = maybe(z.extend(testResult, { saved: tally }));

const salvo = z.strictObject({
  position: z.enum(POSITIONS),
  range: figure,
  rake: z.enum(RAKES),
  sight: z.enum(SIGHTS),
  aim,
  timing: z.enum(TIMINGS),
  falls: z.nullable(list(fall)),
  band: z.enum(BANDS),
  batteries: list(z.strictObject({ weapon, dice }), WEAPONS.length),
  direct: toHit,
  lobbed: toHit,
  multipliers: factors,
  multiplier: figure,
  criticalOn: tally,
  reroll: z.nullable(rulePath),
  rerollSome: maybe(factors),
  ammunition: maybe(name),
  extraDice: maybe(list(z.strictObject({ rule: rulePath, guns }))),
  oneGun: maybe(factors),
  hitBonuses: maybe(factors),
  extraDamage: maybe(factors),
  save: maybe(factor),
  saveNonCritical: maybe(factor),
});

export const plan = heldTo<Plan>()(
  z.strictObject({
    firer: shipId,
    target: shipId,
    salvo: z.nullable(salvo),
    muskets: z.nullable(skillTest),
    luck: z.nullable(rulePath),
    cancelCriticals: savingTest,
    halve: savingTest,
  }),
);

const volley = z.strictObject({
  weapon,
  faces,
  first: z.nullable(faces),
  hits: tally,
  criticals: tally,
  rerolled: maybe(tally),
  saves: maybe(list(z.strictObject({ die: tally, face, saved: flag }))),
});

const shell = z.strictObject({
  weapon: z.enum(['mortar', 'rocket']),
  face,
  hit: flag,
  direction,
  ship: z.nullable(shipId),
  damage: tally,
  rolled: maybe(face),
});

export const outcome = heldTo<Outcome>()(
  z.strictObject({
    volleys: list(volley, WEAPONS.length),
    hits: tally,
    guns: tally,
    multiplied: tally,
    shells: list(shell),
    criticals: list(
      z.strictObject({
        effect: z.enum(CRITICALS),
        damage: tally,
        aim,
        face: wholeBetween(1, 6),
        faces: maybe(faces),
        marker: maybe(name),
      }),
    ),
    muskets: z.nullable(z.extend(testResult, { damage: tally })),
    cancelCriticals: savingResult,
    halve: savingResult,
    damage: list(z.strictObject({ ship: shipId, points: tally })),
  }),
);

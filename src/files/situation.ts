import * as z from 'zod/mini';
import { D10, D6, D8, faceValue, isFace } from '../dice/dice.js';
import { DiceError } from '../dice/scripted.js';
import { ruleOn, sceneOf, type Ruling, type Situation } from '../gunnery/ruling.js';
import { TABLE_DICE, tableDice, type TableDice, type TableDie } from '../gunnery/table-dice.js';
import { LIMITS } from '../rules/limits.js';
import { DEFAULT_RULESET, type Rules, type Ruleset } from '../rules/ruleset.js';
import { makeShip } from '../rules/ship.js';
import type { GameDice } from '../rules/skill.js';
import { AIMS, POSITIONS, TIMINGS } from '../rules/terms.js';
import type { Input } from './decode.js';
import { checkKind } from './kind.js';
import { migrate, VERSION, versioned } from './migration/migrate.js';
import { rulesetData, rulesetFrom, rulesField } from './ruleset.js';
import { before, check, fields, listOf, oneOf, statedAs } from './schema.js';
import { text, toggle, versionField, whole } from './schema.js';
import { shipData, shipSchema } from './ship.js';
import { openSource, sourceOf, type Source } from './source.js';
import { AIM_WORDS, POSITION_WORDS, TIMING_WORDS } from './synonyms.js';
import { checkPlacing, islandsSchema, referredId, withSidesAlike } from './placement.js';
import { given, unlessEmpty, writeData, type Format } from './write.js';

const SINGLE_DICE: readonly TableDie[] = ['target', 'muskets'];

/** `[1, 0]`, or just `1 0`. */
const faces = before(
  (value) => (typeof value === 'string' ? value.trim().split(/[\s,;]+/, LIMITS.dice + 1) : value),
  statedAs(listOf(whole(), LIMITS.dice, 'dice'), { type: ['array', 'integer'] }),
);

export const situationSchema = fields({
  version: versionField(VERSION),
  rules: rulesField,
  ships: listOf(shipSchema, LIMITS.ships, 'ships'),
  islands: z.optional(islandsSchema),
  shot: fields({
    by: text(),
    from: z.optional(oneOf(POSITIONS, POSITION_WORDS)),
    at: z.optional(text()),
    aim: z.optional(oneOf(AIMS, AIM_WORDS)),
    timing: z.optional(oneOf(TIMINGS, TIMING_WORDS)),
    muskets: z.optional(toggle),
  }),
  dice: z.optional(fields(Object.fromEntries(TABLE_DICE.map((die) => [die, z.optional(faces)])))),
});

function sidesOfDie({ weapons }: Rules, die: TableDie): number {
  if (die === 'shell') return Math.max(weapons.mortar.damageDie, weapons.rocket.damageDie);
  if (die === 'direction') return D8;
  return die in weapons ? D10 : D6;
}

/** A face that its die does not have is a slip of the pen, whether or not that roll comes to be made. */
function checkDice(source: Source, rules: Rules, dice: TableDice): void {
  for (const die of TABLE_DICE) {
    const list = dice[die] ?? [];
    const sides = sidesOfDie(rules, die);
    for (const [at, found] of list.entries()) {
      if (isFace(faceValue(found, sides), sides)) continue;
      const path = SINGLE_DICE.includes(die) ? ['dice', die] : ['dice', die, at];
      throw source.error({ code: 'impossible-face', found, sides }, path);
    }
    if (SINGLE_DICE.includes(die) && list.length > 1) {
      throw source.error({ code: 'dice-count', given: list.length, count: 1 }, ['dice', die]);
    }
  }
}

/** The situation's own `rules` go on top of `base`. */
export function situationFrom(source: Source, base: Ruleset = DEFAULT_RULESET): Situation {
  const migrated = migrate('situation', source);
  checkKind(source, 'situation');
  const file = check(situationSchema, migrated);
  const ruleset = rulesetFrom(source, file.rules, ['rules'], base);
  const { rules } = ruleset;
  const ships = withSidesAlike(file.ships).map((spec) => makeShip(rules, spec));
  const { islands = [], dice = {} } = file;
  checkPlacing(source, { rules, ships, islands }, (index) => ['ships', index]);
  const shot = { ...file.shot, by: referredId(source, ships, file.shot.by, ['shot', 'by']) };
  if (shot.at !== undefined) shot.at = referredId(source, ships, shot.at, ['shot', 'at']);
  checkDice(source, rules, dice);
  return { ruleset, ships, islands, shot, dice };
}

/** Reads a situation file, YAML or JSON, or throws a FileError. */
export function readSituation(input: Input, base: Ruleset = DEFAULT_RULESET): Situation {
  return situationFrom(openSource(input), base);
}

/** Rules on a situation with its own dice, and `rest` for the others. Dice that do not fit are a FileError. */
export function ruleOnSituation(situation: Situation, rest: GameDice, source = sourceOf(null)): Ruling {
  try {
    return ruleOn(sceneOf(situation), situation.shot, tableDice(situation.dice, rest));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { purpose, count, sides } = error.roll;
    const found = error.faces.find((face) => !isFace(faceValue(face, sides), sides));
    throw source.error(
      error.problem === 'impossible-face' && found !== undefined
        ? { code: 'impossible-face', found, sides }
        : { code: 'dice-count', given: error.faces.length, count },
      ['dice', purpose],
    );
  }
}

/** What `situationFrom` reads back as this situation. */
export function situationData({ ruleset, ships, islands, shot, dice }: Situation): Record<string, unknown> {
  const { by, from, at, aim, timing, muskets } = shot;
  const rolled = TABLE_DICE.map((die) => {
    const list = dice[die];
    return [die, SINGLE_DICE.includes(die) && list?.length ? list[0] : list] as const;
  });
  const data = given({
    rules: unlessEmpty(rulesetData(ruleset)),
    ships: ships.map((ship) => shipData(ruleset.rules, ship)),
    islands: unlessEmpty(islands.map(({ x, y, radius }) => ({ x, y, radius }))),
    shot: given({ by, from, at, aim, timing, muskets }),
    dice: unlessEmpty(given(Object.fromEntries(rolled))),
  });
  return versioned('situation', data);
}

export function writeSituation(situation: Situation, format: Format = 'yaml'): string {
  return writeData(situationData(situation), format);
}

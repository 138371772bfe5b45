import * as z from 'zod/mini';
import { D10, D6, D8, faceValue, isFace } from '../dice/dice.js';
import { DiceError } from '../dice/scripted.js';
import { ruleOn, sceneOf, type Ruling, type Situation } from '../gunnery/ruling.js';
import { TABLE_DICE, tableDice, type TableDice, type TableDie } from '../gunnery/table-dice.js';
import { formatGuns } from '../rules/guns.js';
import { DEFINITION_LIMITS, LIMITS, OWN_MODIFIER } from '../rules/limits.js';
import { DEFAULT_RULESET, type Rules, type Ruleset } from '../rules/ruleset.js';
import { makeShip, type Ship } from '../rules/ship.js';
import type { GameDice } from '../rules/skill.js';
import { startingShip } from '../rules/starting-ship.js';
import { AIMS, POSITIONS, TIMINGS } from '../rules/terms.js';
import { gunsSchema } from './card.js';
import type { Input } from './decode.js';
import { referredTo } from './definitions/names.js';
import { checkKind } from './kind.js';
import { migrate, VERSION, versioned } from './migration/migrate.js';
import { rulesetData, rulesetFrom, rulesField } from './ruleset.js';
import { after, before, check, fields, listOf, oneOf, statedAs } from './schema.js';
import { text, toggle, versionField, whole } from './schema.js';
import { shipData, shipSchema, shipSpecFrom } from './ship.js';
import { openSource, sourceOf, type Source } from './source.js';
import { AIM_WORDS, POSITION_WORDS, TIMING_WORDS } from './synonyms.js';
import {
  areasFrom,
  areasSchema,
  checkPlacing,
  islandsSchema,
  referredId,
  seaKeys,
  shoalsSchema,
  windStrengthSchema,
  withSidesAlike,
} from './placement.js';
import { given, unlessEmpty, writeData, type Format } from './write.js';

const SINGLE_DICE: readonly TableDie[] = ['target', 'muskets'];
const TEST_DICE: readonly TableDie[] = [...SINGLE_DICE, 'save'];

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
  shoals: z.optional(shoalsSchema),
  windStrength: z.optional(windStrengthSchema),
  areas: z.optional(areasSchema),
  shot: fields({
    by: text(),
    from: z.optional(oneOf(POSITIONS, POSITION_WORDS)),
    at: z.optional(text()),
    aim: z.optional(oneOf(AIMS, AIM_WORDS)),
    timing: z.optional(oneOf(TIMINGS, TIMING_WORDS)),
    muskets: z.optional(toggle),
    ammunition: z.optional(text()),
    modifier: z.optional(whole(-OWN_MODIFIER, OWN_MODIFIER)),
    extraDice: z.optional(after(gunsSchema, formatGuns)),
    switches: z.optional(listOf(text(), DEFINITION_LIMITS.rows)),
  }),
  dice: z.optional(fields(Object.fromEntries(TABLE_DICE.map((die) => [die, z.optional(faces)])))),
});

function sidesOfDie({ weapons, skill }: Rules, die: TableDie): number {
  if (TEST_DICE.includes(die)) return skill.die;
  if (die === 'criticalDamage') return D10;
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
    if (SINGLE_DICE.includes(die) && list.length > rules.skill.dice) {
      throw source.error({ code: 'dice-count', given: list.length, count: rules.skill.dice }, ['dice', die]);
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
  const ships = withSidesAlike(file.ships).map((written, at) => {
    const ship = makeShip(rules, shipSpecFrom(source, rules, written, ['ships', at]));
    // Points that are given are what she has left.
    return written.points === undefined ? startingShip(rules, ship) : ship;
  });
  const { islands = [], dice = {} } = file;
  checkPlacing(source, { rules, ships, islands }, (index) => ['ships', index]);
  const shot = { ...file.shot, by: referredId(source, ships, file.shot.by, ['shot', 'by']) };
  if (shot.at !== undefined) shot.at = referredId(source, ships, shot.at, ['shot', 'at']);
  const { definitions } = rules;
  if (shot.ammunition !== undefined)
    shot.ammunition = referredTo(source, definitions, 'ammunition', shot.ammunition, ['shot', 'ammunition']);
  if (shot.switches !== undefined)
    shot.switches = shot.switches.map((row, at) =>
      referredTo(source, definitions, 'toHitRow', row, ['shot', 'switches', at]),
    );
  checkDice(source, rules, dice);
  return { ruleset, ships, islands, ...seaKeys(file), ...areasFrom(source, rules, file.areas), shot, dice };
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

/** A ship whose points are not given is started when she is read, which must not change her a second time. */
function pointsIfStarted(rules: Rules, ship: Ship): { points?: number } {
  const { points, crew, guns } = startingShip(rules, ship);
  const isSame =
    points === ship.points &&
    crew === ship.crew &&
    formatGuns(guns.broadside) === formatGuns(ship.guns.broadside);
  return isSame ? {} : { points: ship.points };
}

/** What `situationFrom` reads back as this situation. */
export function situationData({
  ruleset,
  ships,
  islands,
  areas = [],
  shoals,
  windStrength,
  shot,
  dice,
}: Situation): Record<string, unknown> {
  const { by, from, at, aim, timing, muskets, ammunition, modifier, extraDice, switches = [] } = shot;
  const rolled = TABLE_DICE.map((die) => {
    const list = dice[die];
    return [die, SINGLE_DICE.includes(die) && list?.length === 1 ? list[0] : list] as const;
  });
  const data = given({
    rules: unlessEmpty(rulesetData(ruleset)),
    ships: ships.map((ship) => ({
      ...shipData(ruleset.rules, ship),
      ...pointsIfStarted(ruleset.rules, ship),
    })),
    islands: unlessEmpty(islands.map(({ x, y, radius }) => ({ x, y, radius }))),
    ...seaKeys({ shoals, windStrength }),
    areas: unlessEmpty(areas),
    shot: given({
      by,
      from,
      at,
      aim,
      timing,
      muskets,
      ammunition,
      modifier,
      extraDice,
      switches: unlessEmpty(switches),
    }),
    dice: unlessEmpty(given(Object.fromEntries(rolled))),
  });
  return versioned('situation', data);
}

export function writeSituation(situation: Situation, format: Format = 'yaml'): string {
  return writeData(situationData(situation), format);
}

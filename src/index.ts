// The library. Only plain data crosses this line, and all that comes in is checked as a file would be.
import { newGame } from './battle/record.js';
import { sidesOf } from './battle/setup.js';
import { CAPTAIN_NAMES, type CaptainName } from './captain/captains.js';
import { chancesOf } from './dice/distribution.js';
import { seededDice } from './dice/seeded.js';
import { definitionsFrom } from './files/definitions/read.js';
import { FileError, formatPath } from './files/file-error.js';
import { withReminders, fleetData } from './files/fleet/own.js';
import { readFleet as readFleetFile } from './files/fleet/read.js';
import { plainBattle, type PlainBattle, type PlainScenario } from './files/plain-battle.js';
import { plainClasses, plainRuleset } from './files/plain.js';
import type { PlainClass, PlainFleet, PlainRuleset, PlainSituation } from './files/plain.js';
import { readRecord } from './files/record/record.js';
import { readRuleset as readRulesetFile, rulesetFrom } from './files/ruleset.js';
import { rulingData, type RulingData } from './files/ruling.js';
import { scenarioData, scenarioFrom } from './files/scenario.js';
import { isScenarioName, SCENARIO_FILES, SCENARIO_NAMES } from './files/scenarios.js';
import { check, fields, listOf, oneOf, text, whole } from './files/schema.js';
import { ruleOnSituation, situationData, situationFrom } from './files/situation.js';
import { openSource, sourceOf } from './files/source.js';
import { aimShot } from './gunnery/aim.js';
import { oddsOf as oddsOfPlan } from './gunnery/odds.js';
import { sceneOf } from './gunnery/ruling.js';
import { fleetCost } from './rules/fleet-cost.js';
import { LIMITS } from './rules/limits.js';
import { DEFAULT_RULESET, redefine, type Ruleset } from './rules/ruleset.js';
import { shipById } from './rules/ship.js';
import { captainsFor } from './simulation/game.js';
import { playSlice } from './simulation/study.js';
import { summaryOf, type Summary } from './simulation/summary.js';
import { describeFileError } from './text/file-errors.js';
import { SHEET_WORDS } from './text/fleet/spreadsheet.js';
import { warningTexts } from './text/fleet/warnings.js';
import { remarkTexts } from './text/fleet/remarks.js';

export type { BattleEvent } from './battle/events.js';
export type { Order } from './battle/orders.js';
export type { BattleState, PlainBattle as Battle, PlainScenario as Scenario } from './files/plain-battle.js';
export type { Summary } from './simulation/summary.js';
export type { PlainClass as ShipClass, PlainRuleset as Ruleset } from './files/plain.js';
export type { PlainFleet as Fleet } from './files/plain.js';
export type { PlainShip as Ship, PlainSituation as Situation } from './files/plain.js';
export type { RulingData as Ruling } from './files/ruling.js';

/** Exact, before any die. */
export interface Odds {
  readonly target: string;
  /** `damage[n]` is the chance of exactly n damage, uncapped by her points. */
  readonly damage: readonly number[];
  readonly mean: number;
  /** The chances of a hit, of a critical, of ending below her break value, and of sinking. */
  readonly hit: number;
  readonly critical: number;
  readonly broken: number;
  readonly sink: number;
}

export interface Dice {
  /** Faces from 1 to `sides`. */
  roll(count: number, sides: number): number[];
}

/** Input that cannot be used. Its `message` gives the place and the cause, in English. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    /** The kind of fault, such as `unknown-key`. */
    readonly code: string,
    /** Such as `ships[2].class`, with lists counted from 1; empty for the whole input. */
    readonly path: string,
    /** Null where the input was not text. */
    readonly line: number | null,
    readonly messages: { readonly en: string; readonly pt: string },
  ) {
    super(messages.en);
  }
}

function checked<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const messages = { en: describeFileError(error, 'en'), pt: describeFileError(error, 'pt') };
    throw new InputError(error.problem.code, formatPath(error.path), error.place?.line ?? null, messages);
  }
}

function engineRuleset({ name, values, standings, definitions }: PlainRuleset): Ruleset {
  const confirmed = Object.keys(standings).filter((path) => standings[path] === 'confirmed');
  const data = { ...values, name, confirmed };
  const own = definitionsFrom(sourceOf(definitions), definitions, ['definitions']);
  return redefine(rulesetFrom(sourceOf(data), data, [], DEFAULT_RULESET), own);
}

/** The rules as the club plays them, with our assumed values where it is silent. */
export function defaultRuleset(): PlainRuleset {
  return plainRuleset(DEFAULT_RULESET);
}

/** The built-in classes, with no upgrade. */
export function shipClasses(): PlainClass[] {
  return plainClasses(DEFAULT_RULESET);
}

/** Reads the text or bytes of a ruleset file. */
export function readRuleset(file: string | Uint8Array): PlainRuleset {
  return checked(() => plainRuleset(readRulesetFile(file)));
}

/** Reads the text or bytes of a situation file. Its own `rules` go on top of `ruleset`, and the result has both. */
export function readSituation(
  file: string | Uint8Array,
  { ruleset }: { readonly ruleset?: PlainRuleset } = {},
): PlainSituation {
  return checked(() => {
    const situation = situationFrom(openSource(file), ruleset && engineRuleset(ruleset));
    return situationData(situation) as unknown as PlainSituation;
  });
}

/** What `bordada shot --json` prints. Dice that the situation does not give come from `seed`, or at random. */
export function ruleOn(
  situation: PlainSituation,
  { seed = Math.random() }: { readonly seed?: string | number } = {},
): RulingData {
  return checked(() => rulingData(ruleOnSituation(situationFrom(sourceOf(situation)), seededDice(seed))));
}

/** Null if the rules forbid the shot. Veterans who name a farther ship are taken to pass their test. */
export function oddsOf(situation: PlainSituation): Odds | null {
  const read = checked(() => situationFrom(sourceOf(situation)));
  const aiming = aimShot(sceneOf(read), read.shot);
  if (!aiming.ok) return null;
  const target = shipById(read.ships, aiming.plan.target);
  const { damage, mean, hit, critical, broken, sink } = oddsOfPlan(read.ruleset.rules, aiming.plan, target);
  return { target: target.id, damage: chancesOf(damage), mean, hit, critical, broken, sink };
}

/** Reads a fleet in any format, and gives what `bordada fleet --json --lang en` prints. */
export function readFleet(
  file: string | Uint8Array,
  { ruleset }: { readonly ruleset?: PlainRuleset } = {},
): PlainFleet {
  return checked(() => {
    const { rules } = ruleset ? engineRuleset(ruleset) : DEFAULT_RULESET;
    const { fleet, remarks } = readFleetFile(file, { rules, words: SHEET_WORDS });
    const warnings = [...remarkTexts('en', rules, fleet, remarks), ...warningTexts('en', rules, fleet)];
    return structuredClone({
      ...fleetData(withReminders(rules, fleet)),
      cost: fleetCost(fleet),
      warnings,
    }) as unknown as PlainFleet;
  });
}

const MOST_SIDES = 1000;
const handful = fields({ count: whole(0, LIMITS.dice), sides: whole(1, MOST_SIDES) });

/** Dice that depend on the seed alone, on any machine. */
export function createDice(seed: string | number): Dice {
  const dice = seededDice(seed);
  return {
    roll: (count, sides) => [
      ...dice.roll({ purpose: 'plain', ...checked(() => check(handful, sourceOf({ count, sides }))) }),
    ],
  };
}

/** The built-in scenarios, which `readScenario` takes by name. */
export function scenarioNames(): string[] {
  return [...SCENARIO_NAMES];
}

/** Reads the text or bytes of a scenario file, or a built-in scenario by its name. Its own `rules` go on top of `ruleset`. */
export function readScenario(
  file: string | Uint8Array,
  { ruleset }: { readonly ruleset?: PlainRuleset } = {},
): PlainScenario {
  return checked(() => {
    const source = openSource(typeof file === 'string' && isScenarioName(file) ? SCENARIO_FILES[file] : file);
    return scenarioData(scenarioFrom(source, ruleset && engineRuleset(ruleset))) as unknown as PlainScenario;
  });
}

/** A battle that awaits the order `begin`. Its dice come from `seed`, or at random. */
export function startBattle(
  scenario: PlainScenario,
  { seed = Math.random() }: { readonly seed?: string | number } = {},
): PlainBattle {
  return checked(() => {
    const { ruleset, setup } = scenarioFrom(sourceOf(scenario));
    return plainBattle(newGame(ruleset, setup, check(text(), sourceOf(seed), seed, ['seed'])), checked);
  });
}

/** Opens the text or bytes of a record's file. */
export function openBattle(file: string | Uint8Array): PlainBattle {
  return checked(() => plainBattle(readRecord(file), checked));
}

export interface Simulation {
  readonly games: number;
  readonly seed: string | number;
  /** One for each side, or one for all. */
  readonly captains: readonly CaptainName[];
  /** The first game, to play a slice of a study. */
  readonly from?: number;
}

const simulation = fields({
  games: whole(1),
  seed: text(),
  captains: listOf(oneOf(CAPTAIN_NAMES), LIMITS.ships),
  from: whole(0),
});

/** What `bordada simulate --json` prints, worked out on this thread. */
export function simulate(scenario: PlainScenario, options: Simulation): Summary {
  return checked(() => {
    const { ruleset, setup } = scenarioFrom(sourceOf(scenario));
    const source = sourceOf({ ...options, from: options.from ?? 0 });
    const { games, seed, from, captains: given } = check(simulation, source);
    const captains = captainsFor(setup, given);
    if (captains === null) {
      throw source.error({ code: 'captain-count', sides: sidesOf(setup.ships).length, given: given.length }, [
        'captains',
      ]);
    }
    const study = { ruleset, setup, captains, seed, against: null };
    return summaryOf(study, playSlice(study, { from, games }), from);
  });
}

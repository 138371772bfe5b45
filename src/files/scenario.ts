import * as z from 'zod/mini';
import { EDGES, isOnTable, isWind, sidesOf, WIND_POINT, WINDS } from '../battle/setup.js';
import type { Extent, Goal, Setup } from '../battle/setup.js';
import { compass } from '../geometry/compass.js';
import { snap } from '../geometry/point.js';
import { LIMITS } from '../rules/limits.js';
import { DEFAULT_RULESET, type Ruleset } from '../rules/ruleset.js';
import { makeShip, shipById, type Ship, type ShipSpec } from '../rules/ship.js';
import { alliancesFrom } from './alliances.js';
import type { Input } from './decode.js';
import { checkKind } from './kind.js';
import { migrate, VERSION, versioned } from './migration/migrate.js';
import { rulesetData, rulesetFrom, rulesField } from './ruleset.js';
import { after, before, check, fields, listOf, number, oneOf } from './schema.js';
import { statedAs, text, versionField, whole, written } from './schema.js';
import { shipData, shipSchema, shipSpecFrom } from './ship.js';
import { openSource, type Source } from './source.js';
import { speller } from './spelling.js';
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

export const MOST_TURNS = 200;
export const DESCRIPTION_LENGTH = 5000;

/** A battle ready to be fought, with the rules that its author meant. */
export interface Scenario {
  readonly ruleset: Ruleset;
  readonly setup: Setup;
  /** Empty if it has none. */
  readonly description: string;
}

const spellWind = speller(WINDS, {
  N: 'north|norte',
  NE: 'north-east|nordeste',
  E: 'east|este|leste|L',
  SE: 'south-east|sueste|sudeste',
  S: 'south|sul',
  SW: 'south-west|sudoeste|SO',
  W: 'west|oeste|O',
  NW: 'north-west|noroeste|NO',
});
const degrees = number(-360, 360);

const windValue = statedAs(z.unknown(), { enum: [...WINDS, ...WINDS.map((_, point) => point * WIND_POINT)] });

const wind = after(windValue, (value, refuse) => {
  const found = written(value) ?? '';
  const point = spellWind(found);
  const from = point ? WINDS.indexOf(point) * WIND_POINT : compass(degrees.safeParse(value).data ?? NaN);
  return isWind(from) ? from : refuse({ code: 'unknown-choice', found, choices: WINDS });
});

const tableSide = after(number(1, LIMITS.coordinate), snap);

/** `{ width: 48, height: 36 }`, or just `48 x 36`. */
const table = before(
  (value) => {
    const [width, height, more] = typeof value === 'string' ? value.split(/[x×]/i, 3) : [];
    return height === undefined || more !== undefined ? value : { width, height };
  },
  fields({ width: tableSide, height: tableSide }, { width: 'largura', height: 'altura|depth' }),
);

const edge = oneOf(EDGES, { north: 'N|norte', east: 'E|este|leste', south: 'S|sul', west: 'W|oeste' });

export const scenarioSchema = fields(
  {
    version: versionField(VERSION),
    name: text(),
    description: z.optional(
      before((value) => (written(value) === '' ? undefined : value), z.optional(text(DESCRIPTION_LENGTH))),
    ),
    rules: rulesField,
    table,
    wind,
    lastTurn: whole(1, MOST_TURNS),
    goal: z.optional(fields({ ship: text(), edge })),
    islands: z.optional(islandsSchema),
    shoals: z.optional(shoalsSchema),
    windStrength: z.optional(windStrengthSchema),
    areas: z.optional(areasSchema),
    alliances: z.optional(listOf(listOf(text(), LIMITS.ships), LIMITS.ships)),
    ships: listOf(shipSchema, LIMITS.ships, 'ships'),
  },
  { lastTurn: 'turns', alliances: 'allies|alianças|aliados' },
);

/** Ships sail on a grid and turn by whole degrees, so they start that way too. */
function onTheGrid(spec: ShipSpec): ShipSpec {
  const { x = 0, y = 0, heading = 0 } = spec;
  return { ...spec, x: snap(x), y: snap(y), heading: Math.round(heading) };
}

function checkShips(source: Source, table: Extent, ships: readonly Ship[]): void {
  for (const [index, ship] of ships.entries()) {
    if (!isOnTable(table, ship))
      throw source.error({ code: 'off-table', ship: ship.id, ...table }, ['ships', index]);
  }
  if (sidesOf(ships).length < 2) throw source.error({ code: 'one-side' }, ['ships']);
}

function goalFrom(source: Source, ships: readonly Ship[], goal: Goal): Goal {
  const path = ['goal', 'ship'];
  const ship = referredId(source, ships, goal.ship, path);
  if (shipById(ships, ship).kind === 'fort') throw source.error({ code: 'fort-goal' }, path);
  return { ship, edge: goal.edge };
}

/** A scenario that may be half made: its ships may lie anywhere, on any number of sides. */
export function draftFrom(source: Source, base: Ruleset = DEFAULT_RULESET): Scenario {
  const migrated = migrate('scenario', source);
  checkKind(source, 'scenario');
  const file = check(scenarioSchema, migrated);
  const ruleset = rulesetFrom(source, file.rules, ['rules'], base);
  const { rules } = ruleset;
  const { name, description = '', table, wind, lastTurn, islands = [] } = file;
  // In a battle, the points that she starts with are all that she has.
  const ships = withSidesAlike(file.ships).map((ship, at) =>
    makeShip(rules, {
      ...onTheGrid(shipSpecFrom(source, rules, ship, ['ships', at])),
      fullPoints: ship.points,
    }),
  );
  const goal = file.goal ? goalFrom(source, ships, file.goal) : null;
  return {
    ruleset,
    description,
    setup: {
      mode: 'chart',
      name,
      ...table,
      wind,
      lastTurn,
      goal,
      islands,
      ...seaKeys(file),
      ...areasFrom(source, rules, file.areas),
      ...alliancesFrom(source, sidesOf(ships), file.alliances),
      ships,
    },
  };
}

/** The scenario's own `rules` go on top of `base`. */
export function scenarioFrom(source: Source, base: Ruleset = DEFAULT_RULESET): Scenario {
  const scenario = draftFrom(source, base);
  const { ruleset, setup } = scenario;
  checkShips(source, setup, setup.ships);
  checkPlacing(source, { ...setup, rules: ruleset.rules }, (index) => ['ships', index]);
  return scenario;
}

/** Reads a scenario file, YAML or JSON, or throws a FileError. */
export function readScenario(input: Input, base: Ruleset = DEFAULT_RULESET): Scenario {
  return scenarioFrom(openSource(input), base);
}

/** What `scenarioFrom` reads back as this scenario. */
export function scenarioData({ ruleset, setup, description }: Scenario): Record<string, unknown> {
  const { name, width, height, lastTurn, goal, islands, ships } = setup;
  const data = given({
    name,
    description: description.trim() || undefined,
    rules: unlessEmpty(rulesetData(ruleset)),
    table: { width, height },
    wind: WINDS[setup.wind / WIND_POINT],
    lastTurn: lastTurn ?? MOST_TURNS,
    goal: goal ? { ship: goal.ship, edge: goal.edge } : undefined,
    islands: unlessEmpty(islands.map(({ x, y, radius }) => ({ x, y, radius }))),
    ...seaKeys(setup),
    areas: unlessEmpty(setup.areas ?? []),
    alliances: unlessEmpty(setup.alliances ?? []),
    ships: ships.map((ship) => shipData(ruleset.rules, ship)),
  });
  return versioned('scenario', data);
}

export function writeScenario(scenario: Scenario, format: Format = 'yaml'): string {
  return writeData(scenarioData(scenario), format);
}

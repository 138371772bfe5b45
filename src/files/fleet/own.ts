// Bordada's own fleet file, in YAML or JSON, and the same in a link.
import * as z from 'zod/mini';
import { fleetCost } from '../../rules/fleet-cost.js';
import { makeFleetShip } from '../../rules/fleet-ship.js';
import { EMPTY_FLEET, type Fleet } from '../../rules/fleet.js';
import { LIMITS } from '../../rules/limits.js';
import type { Rules } from '../../rules/ruleset.js';
import { packLink } from '../link.js';
import { migrate, versioned } from '../migration/migrate.js';
import { check, fields, listOf, toggle } from '../schema.js';
import type { Source } from '../source.js';
import { given, writeData, type Format } from '../write.js';
import type { Reading } from './problem.js';
import { costSchema, fleetShipData, fleetShipSchema, nameSchema, nationSchema, notesSchema } from './ship.js';

/** One note may be on a thousand ships; this keeps every fleet small enough to be written and read again. */
const NOTES_IN_ALL = 1_000_000;

const fleetSchema = fields({
  version: z.optional(z.unknown()),
  name: nameSchema,
  nation: nationSchema,
  nationalRules: z.optional(toggle),
  limit: z.optional(costSchema(0)),
  extraCost: z.optional(costSchema()),
  notes: notesSchema,
  ships: listOf(fleetShipSchema, LIMITS.ships, 'ships'),
  // What the command's `--json` adds, so that its output is a fleet file too.
  cost: z.optional(costSchema()),
  warnings: z.optional(z.unknown()),
});

/** `rules` settle what a ship leaves unsaid, such as her cost. */
export function fleetFrom(source: Source, rules: Rules): Reading {
  const file = check(fleetSchema, migrate('fleet', source));
  const { name, nation, nationalRules, limit, extraCost, notes, ships, cost } = file;
  const fleet: Fleet = {
    ...EMPTY_FLEET,
    ...given({ name, nation, nationalRules, limit: limit || undefined, extraCost, notes }),
    ships: ships.map((ship) => makeFleetShip(rules, ship)),
  };
  const written = fleet.ships.flatMap((ship) => ship.notes).reduce((sum, note) => sum + note.length, 0);
  if (written > NOTES_IN_ALL) throw source.error({ code: 'limit', limit: 'textLength', most: NOTES_IN_ALL });
  const summed = fleetCost(fleet);
  return {
    fleet,
    remarks: cost === undefined || cost === summed ? [] : [{ code: 'total', stated: cost, summed }],
  };
}

/** Every key, whether or not it has something to say. */
export function fleetData(fleet: Fleet): Record<string, unknown> & { ships: Record<string, unknown>[] } {
  const { name, nation, nationalRules, limit, extraCost, notes, ships } = fleet;
  return versioned('fleet', {
    name,
    nation,
    nationalRules,
    limit,
    extraCost,
    notes,
    ships: ships.map(fleetShipData),
  });
}

function withoutBlanks(data: object): Record<string, unknown> {
  const blank = (value: unknown): boolean =>
    value === '' || value === null || (Array.isArray(value) && !value.length);
  return Object.fromEntries(Object.entries(data).filter(([, value]) => !blank(value)));
}

function briefData(fleet: Fleet): object {
  const data = fleetData(fleet);
  const nationalRules = fleet.nationalRules ? null : false;
  return {
    ...withoutBlanks({ ...data, nationalRules, extraCost: fleet.extraCost || null, ships: null }),
    ships: data.ships.map(withoutBlanks),
  };
}

export function writeFleet(fleet: Fleet, format: Format = 'yaml'): string {
  return writeData(briefData(fleet), format);
}

/** Text that is safe in any part of a URL; `readFleet` reads it, alone or at the end of an address. */
export function fleetToLink(fleet: Fleet): string {
  return packLink(JSON.stringify(briefData(fleet)));
}

// A made-up later release: ships must have a `pennant`, and fog is a new setting that is on by default.
import { readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { describe, expect, it, vi } from 'vitest';
import { faultOf } from '../../../test/support/file-error.js';
import { verify } from '../../battle/verify.js';
import { migrateChange, writeChange } from '../../protocol/changes.js';
import { amend, confirm, DEFAULT_RULESET } from '../../rules/ruleset.js';
import { readRecord, recordFrom, writeRecord } from '../record/record.js';
import { readRuleset, writeRuleset } from '../ruleset.js';
import { readScenario, scenarioData } from '../scenario.js';
import { sourceOf } from '../source.js';
import { migrate, VERSION, versioned } from './migrate.js';
import { STEPS } from './steps.js';

vi.mock('./steps.js', async (original) => ({
  STEPS: [
    ...(await original()).STEPS,
    { settings: { fog: false }, parts: { ship: { pennant: 'none' } }, fileKeys: ['ships.pennant'] },
  ],
}));

vi.mock('../../rules/battle-settings.js', async (original) => ({
  BATTLE_SETTINGS: {
    ...(await original()).BATTLE_SETTINGS,
    fog: { kind: 'switch', value: true, standing: 'assumed' },
  },
}));

vi.mock('../record/setup.js', async (original) => {
  const module = await original();
  const ship = z.extend(module.setupSchema.shape.ships.def.element, { pennant: z.string() });
  return { ...module, setupSchema: z.extend(module.setupSchema, { ships: z.array(ship) }) };
});

const FOLDER = 'test/fixtures/version-1';
const RECORDS = readdirSync(`${FOLDER}/records`).map((name) =>
  readFileSync(`${FOLDER}/records/${name}`, 'utf8'),
);
const [RECORD] = RECORDS;

function frozen(text) {
  return JSON.parse(text, (_, value) => Object.freeze(value));
}

/** Migrates with these parts in the made-up step. */
function withParts(parts, work) {
  const step = STEPS.at(-1);
  const usual = step.parts;
  step.parts = parts;
  try {
    return work();
  } finally {
    step.parts = usual;
  }
}

describe('an earlier record', () => {
  it('gains the field, keeps its rules, verifies, and is saved in the later version', () => {
    const { record } = recordFrom(sourceOf(frozen(RECORD)));
    expect(record.setup.ships.map(({ pennant }) => pennant)).toEqual(Array(4).fill('none'));
    expect([DEFAULT_RULESET.rules.fog, record.ruleset.rules.fog]).toEqual([true, false]);
    expect(verify(record)).toBeNull();
    const saved = writeRecord(record);
    expect(JSON.parse(saved).version).toBe(VERSION);
    expect(readRecord(saved).record).toEqual(record);
  });

  it('would be refused without the step', () => {
    const fault = withParts({}, () => faultOf(() => readRecord(RECORD)));
    expect(fault).toMatchObject({ code: 'missing-key', key: 'pennant' });
  });

  it('has its faults told at their own line', () => {
    const line = RECORD.slice(0, RECORD.indexOf('"id":"Tejo"')).split('\n').length;
    expect(faultOf(() => readRecord(RECORD.replace('"id":"Tejo"', '"id":7')))).toMatchObject({ line });
  });

  it.each([
    ['salvo', 'batteries'],
    ['plan', 'firer'],
    ['outcome', 'volleys'],
    ['test', 'needs'],
    ['melee', 'dice', 'factors'],
    ['order', 'type', 'aim'],
  ])('gains a field on every %s, wherever it lies', (part, ...keys) => {
    const gained = new Set();
    for (const text of RECORDS) {
      const { value } = withParts({ [part]: { later: 1 } }, () => migrate('record', sourceOf(frozen(text))));
      JSON.stringify(value, (_, each) => {
        if (keys.every((key) => each?.[key] !== undefined)) gained.add(each.later);
        return each;
      });
    }
    expect([...gained]).toEqual([1]);
  });
});

it('a record of the later version is not migrated again', () => {
  const data = JSON.parse(writeRecord(readRecord(RECORD).record));
  delete data.setup.ships[0].pennant;
  expect(faultOf(() => recordFrom(sourceOf(data)))).toMatchObject({ code: 'missing-key', key: 'pennant' });
});

it("a shared game's changes are migrated each by its own version", () => {
  const change = { type: 'order', entry: { order: { type: 'begin' }, faces: [], events: [] } };
  const order = (data) =>
    withParts({ order: (old) => ({ ...old, later: 1 }) }, () => migrateChange(data).entry.order);
  expect(order(change)).toEqual({ type: 'begin', later: 1 });
  expect(order(JSON.parse(writeChange(change)))).toEqual({ type: 'begin' });
  expect(faultOf(() => order({ ...change, version: VERSION + 1 })).code).toBe('later-version');
});

describe('a file', () => {
  const scenario = readFileSync(`${FOLDER}/scenario.yaml`, 'utf8');
  const clear = amend(DEFAULT_RULESET, { fog: false });

  it('is written in the first version unless it needs a later one', () => {
    const versionOf = (ruleset) => JSON.parse(writeRuleset(ruleset, 'json')).version;
    expect([DEFAULT_RULESET, clear, confirm(DEFAULT_RULESET, ['fog'])].map(versionOf)).toEqual([
      1,
      VERSION,
      VERSION,
    ]);
    expect(scenarioData(readScenario(scenario)).version).toBe(1);
    expect(scenarioData(readScenario(scenario, clear)).version).toBe(VERSION);
    expect(versioned('fleet', { ships: [{}, { pennant: 'red' }] }).version).toBe(VERSION);
  });

  it('is migrated once, with the rules inside it', () => {
    withParts({ ruleset: { fog: false } }, () => {
      expect(readRuleset('name: Old').rules.fog).toBe(false);
      expect(readRuleset(writeRuleset(DEFAULT_RULESET)).rules.fog).toBe(true);
      expect(readScenario(scenario).ruleset.rules.fog).toBe(false);
    });
  });
});

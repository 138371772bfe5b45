import { expect, test } from 'vitest';
import { club } from '../../../../../test/support/abilities.js';
import { countDiffering, differingRows } from '../../../../files/definitions/changes.js';
import { readRuleset, writeRuleset } from '../../../../files/ruleset.js';
import { BUILT_IN } from '../../../../rules/abilities/built-in.js';
import { TABLES } from '../../../../rules/abilities/definitions.js';
import {
  CONDITION_NAMES,
  CONDITIONS,
  conditionsOf,
  HOOK_NAMES,
} from '../../../../rules/abilities/grammar.js';
import { rowsNaming } from '../../../../rules/abilities/references.js';
import { DEFAULT_RULESET } from '../../../../rules/ruleset.js';
import { describeRow, rowStanding } from '../../../../text/rules/rows.js';
import { blankEntry, entryOf, isOwn, keysOf, withoutEntry } from './entries.js';
import { effectOf, firstValue } from './first-values.js';
import { outcomeOf } from './outcome.js';
import { isChanged, sampleShot } from './sample.js';

const readerOf = (ruleset = DEFAULT_RULESET, language = 'en') => ({ language, ruleset });
const edited = ({ table, row }, change, reader = readerOf()) =>
  outcomeOf(reader, { table, row: { ...row, ...change } });
const added = (table, change, reader) => edited(blankEntry(table), change, reader);
const changed = (ruleset, table, id, change) =>
  edited(entryOf(ruleset, { table, id }), change, readerOf(ruleset));
const travelled = (ruleset) => readRuleset(writeRuleset(ruleset));
const sampleOf = (effect) =>
  sampleShot(club(`abilities: { x: { effects: [${effect}] } }`), { table: 'abilities', id: 'x' });

test('every hook and every condition starts with a value that can be saved, or asks for a pick', () => {
  for (const hook of HOOK_NAMES) {
    const { problem, ruleset, key } = added('abilities', {
      name: 'X',
      effects: [effectOf(readerOf(), hook, '')],
    });
    expect(problem, hook).toBeNull();
    expect(sampleShot(ruleset, key).before.mean, hook).toBeGreaterThan(0);
  }
  for (const name of CONDITION_NAMES) {
    const hook = HOOK_NAMES.find((each) => conditionsOf(each).includes(name));
    const effect = {
      ...effectOf(readerOf(), hook, ''),
      when: { [name]: firstValue(readerOf(), CONDITIONS[name].value) },
    };
    const { problem } = added('abilities', { name: 'X', effects: [effect] });
    expect(problem, name).toEqual(
      CONDITIONS[name].value.kind === 'list' ? expect.stringContaining('Pick at least one') : null,
    );
  }
});

test.each(['abilities', 'ammunition', 'nations', 'classes', 'markers', 'toHitRows'])(
  'a new row of %s travels in a file, whatever its name',
  (table) => {
    for (const name of ['St. Elmo’s fire', 'Enabled', '火', '__proto__', '12', '<b>', '???']) {
      const { ruleset, key, problem } = added(table, { name });
      expect(problem, name).toBeNull();
      const { definitions } = travelled(ruleset).rules;
      expect(differingRows(BUILT_IN, definitions), name).toEqual([key]);
      expect(countDiffering(ruleset.rules.definitions, definitions), name).toBe(0);
      expect(countDiffering(BUILT_IN, withoutEntry(ruleset, key).rules.definitions)).toBe(0);
    }
  },
);

test('every built-in row reads back and has a sample', () => {
  for (const key of TABLES.flatMap((table) => keysOf(DEFAULT_RULESET, table))) {
    expect(describeRow(readerOf(DEFAULT_RULESET, 'pt'), key), key.id).toMatch(/^[^{}]+\.$/);
    expect(sampleShot(DEFAULT_RULESET, key).before.mean, key.id).toBeGreaterThan(0);
  }
});

test('a built-in row is corrected, confirmed and put back', () => {
  const key = { table: 'ammunition', id: 'chain' };
  const corrected = changed(DEFAULT_RULESET, 'ammunition', 'chain', { range: 12 }).ruleset;
  expect(rowStanding(corrected, key)).toBe('house');
  expect(rowStanding(changed(corrected, 'ammunition', 'chain', { range: 10 }).ruleset, key)).toBe('assumed');
  const confirmed = travelled(changed(corrected, 'ammunition', 'chain', { standing: 'confirmed' }).ruleset);
  expect([rowStanding(confirmed, key), confirmed.rules.ammunition.enabled]).toEqual(['confirmed', false]);
  expect(isOwn(withoutEntry(confirmed, key), key)).toBe(false);
});

test('a critical takes a name, dice and a marker, and goes back to a number', () => {
  const key = { table: 'criticals', id: 'low.5' };
  const dice = { count: 1, sides: 6, plus: 1 };
  const flash = travelled(
    changed(DEFAULT_RULESET, 'criticals', 'low.5', { name: 'Flash', dice, marker: 'entangled' }).ruleset,
  );
  expect(describeRow(readerOf(flash), key)).toBe('Flash: D6+1 damage; Entangled.');
  const plain = travelled(
    changed(flash, 'criticals', 'low.5', { dice: undefined, marker: undefined, damage: 9, effect: 'mast' })
      .ruleset,
  );
  expect(describeRow(readerOf(plain), key)).toBe('Flash: 9 damage; Mast down.');
  expect(withoutEntry(plain, key)).toEqual(DEFAULT_RULESET);
});

test('a row that cannot be saved says why', () => {
  const ruleset = club('abilities: { a: { name: A }, b: { name: B, grant: a } }');
  expect(added('ammunition', {}).problem).toBe('Give it a name.');
  expect(added('ammunition', { name: 'chain shot' }).problem).toBe('Something else is called “chain shot”.');
  expect(added('nations', { name: 'França' }, readerOf(DEFAULT_RULESET, 'pt')).problem).toContain('França');
  expect(added('ammunition', { name: 'X', weapons: [] }).problem).toContain('Guns that fire it');
  expect(changed(ruleset, 'abilities', 'a', { effects: [{ hook: 'grant', value: 'b' }] }).problem).toContain(
    'give itself',
  );
});

test('the rows that name one are found, in values, conditions, lists and criticals', () => {
  const { definitions } = club(`
    markers: { smoke: { name: Smoke } }
    abilities: { a: { grant: smoke }, b: { effects: [{ toHit: 1, when: { targetHas: smoke } }] }, c: { name: C } }
    nations: { portugal: { abilities: [smoke] } }
    criticals: { low: { 5: { marker: smoke } } }`).rules;
  expect(rowsNaming(definitions, { table: 'markers', id: 'smoke' }).map(({ id }) => id)).toEqual([
    'a',
    'b',
    'portugal',
    'low.5',
  ]);
});

test.each([
  '{ band: long }',
  '{ aim: high, rake: stern }',
  '{ targetKind: fort, nation: spain }',
  '{ ratesAbove: 3, belowHalf: true }',
  '{ has: lucky, targetHas: privateer, asked: Is it night }',
  '{ ammunition: chain, crew: veteran, position: bow }',
])('the sample meets the conditions %s', (when) => {
  const { before, after } = sampleOf(`{ toHit: 1, when: ${when} }`);
  expect(after.toHit).toBe(before.toHit + 1);
  expect(after.mean).toBeGreaterThan(before.mean);
});

test('a save is shown on a shot at her, and what bears on no shot changes nothing', () => {
  const { firedAt, before, after } = sampleOf('{ save: 4 }');
  expect(firedAt).toBe(true);
  expect(after.mean).toBeCloseTo(before.mean / 2);
  expect(isChanged(sampleOf('{ speed: 1 }'))).toBe(false);
});

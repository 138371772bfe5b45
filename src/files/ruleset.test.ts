import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { DEFAULT_RULESET, differences, RULE_PATHS, standingOf } from '../rules/ruleset.js';
import { readRuleset, writeWholeRuleset } from './ruleset.js';
import { fold } from './spelling.js';

it.each([
  ['toHit: { longRange: -2 }', { 'toHit.longRange': -2 }],
  ['toHit.longRange: "-2"', { 'toHit.longRange': -2 }],
  ['To Hit: { size.xl: +2 }', { 'toHit.size.XL': 2 }],
  ['arcs: Basic', { 'arcs.stern': 30 }],
  ['arcs: { bow: 60° }', { 'arcs.bow': 60 }],
  ['muskets: off', { 'muskets.enabled': false }],
  ['criticals: { low: { 6: { effect: Mast } } }', { 'criticals.low.6.effect': 'mast' }],
  ['rules: { stacking: PRODUCT }', { stacking: 'product' }],
  ['bands.effective: 12,5', { 'bands.effective': 12.5 }],
])('reads %s', (text, changes) => {
  expect(differences(readRuleset(text))).toEqual(changes);
});

it.each([
  ['name: x\ntoHit:\n  longRang: 1', { code: 'unknown-key', path: 'toHit.longRang', line: 3 }],
  ['constructor: 1', { code: 'unknown-key' }],
  ['arcs: clubs', { code: 'unknown-choice' }],
  ['arcs: { bow: 181 }', { code: 'out-of-bounds', most: 180 }],
  ['toHit.base: 5.5', { expected: 'whole' }],
  ['toHit: 5', { expected: 'map' }],
  ['sight: -1', { expected: 'switch' }],
  ['arcs: basic\narcs.bow: 10', { code: 'repeated-key', key: 'arcs.bow', line: 2 }],
  ['confirmed: [skill, skil]', { code: 'unknown-choice', path: 'confirmed[2]' }],
  ['weather: on\nversion: 99', { code: 'later-version', found: 99 }],
])('refuses %j', (text, expected) => {
  expect(faultOf(() => readRuleset(text))).toMatchObject(expected);
});

it('makes a changed value a house rule, unless it is confirmed', () => {
  const ruleset = readRuleset('skill.regular: 4\ntoHit.base: 6\ntoHit.aimHigh: -2\nconfirmed: skill');
  const paths = ['skill.regular', 'skill.veteran', 'toHit.base', 'toHit.aimHigh'];
  expect(paths.map((path) => standingOf(ruleset, path))).toEqual(['confirmed', 'confirmed', 'house', 'club']);
});

it('keeps what the base says and the file does not', () => {
  const ruleset = readRuleset('arcs: { bow: 10 }', readRuleset('name: Ours\narcs: advanced'));
  expect([ruleset.name, ruleset.rules.arcs]).toEqual(['Ours', { bow: 10, broadside: 0, stern: 0 }]);
});

it('reads the file of every value back as the ruleset that it came from', () => {
  expect(readRuleset(writeWholeRuleset(DEFAULT_RULESET, (path) => path))).toEqual(DEFAULT_RULESET);
});

it('can tell every setting apart in any spelling', () => {
  expect(new Set(RULE_PATHS.map(fold)).size).toBe(RULE_PATHS.length);
});

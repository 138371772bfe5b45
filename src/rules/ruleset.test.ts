import { expect, test } from 'vitest';
import {
  amend,
  confirm,
  DEFAULT_RULESET,
  differences,
  isRulePath,
  reset,
  RULE_PATHS,
  SETTINGS,
  standingOf,
  valueAt,
} from './ruleset.js';
import { accepts } from './setting.js';

test('every default is a value that its setting accepts, and is what the engine reads', () => {
  for (const path of RULE_PATHS) {
    expect(accepts(SETTINGS[path], SETTINGS[path].value), path).toBe(true);
    expect(valueAt(DEFAULT_RULESET.rules, path)).toBe(SETTINGS[path].value);
  }
});

test('of the number to hit, only the base, aiming high and lobbing are the club’s', () => {
  const club = RULE_PATHS.filter((path) => path.startsWith('toHit.') && SETTINGS[path].standing === 'club');
  expect(club).toEqual(['toHit.base', 'toHit.aimHigh', 'toHit.lobbed']);
});

test('any value can be changed, alone, and then is a house rule', () => {
  for (const path of RULE_PATHS) {
    const setting = SETTINGS[path];
    const options =
      setting.kind === 'number'
        ? [setting.min, setting.max]
        : setting.kind === 'choice'
          ? setting.choices
          : [true, false];
    const change = { [path]: options.find((value) => value !== setting.value) };
    const changed = amend(DEFAULT_RULESET, change);
    expect(differences(changed)).toEqual(change);
    expect(changed.marks).toEqual({ [path]: 'house' });
  }
});

test('a value that is put back has its first standing again', () => {
  const changed = amend(DEFAULT_RULESET, { 'toHit.longRange': -3 });
  expect(standingOf(amend(changed, { 'toHit.longRange': -1 }), 'toHit.longRange')).toBe('assumed');
});

test('a confirmed value stays confirmed until it is itself changed', () => {
  const checked = confirm(DEFAULT_RULESET, ['toHit.longRange']);
  expect(standingOf(amend(checked, { sight: false }), 'toHit.longRange')).toBe('confirmed');
  expect(standingOf(amend(checked, { 'toHit.longRange': 0 }), 'toHit.longRange')).toBe('house');
});

test('a reset takes away the change or the confirmation, and no other', () => {
  const ours = confirm(amend(DEFAULT_RULESET, { 'toHit.longRange': -3, striking: false }), ['sight']);
  expect(reset(ours, ['toHit.longRange', 'sight'])).toEqual(amend(DEFAULT_RULESET, { striking: false }));
});

test('each of the club’s models of arcs is the club’s; any other mix is a house rule', () => {
  const standings = (bow, stern) => {
    const ruleset = amend(DEFAULT_RULESET, { 'arcs.bow': bow, 'arcs.stern': stern });
    return [standingOf(ruleset, 'arcs.bow'), standingOf(ruleset, 'arcs.stern')];
  };
  expect(standings(30, 30)).toEqual(['club', 'club']);
  expect(standings(0, 0)).toEqual(['club', 'club']);
  expect(standings(0, 30)).toEqual(['house', 'house']);
  expect(standings(30, 90)).toEqual(['club', 'house']);
});

test.each([
  { 'toHit.base': 11 },
  { 'toHit.base': 4.5 },
  { 'arcs.bow': NaN },
  { sight: 1 },
  { stacking: 'sum' },
  { 'toHit.bsae': 5 },
])('%j is refused', (change) => {
  expect(() => amend(DEFAULT_RULESET, change)).toThrow(RangeError);
});

test.each(['__proto__', 'constructor', 'toHit'])('%s is not the path of a rule', (path) => {
  expect(isRulePath(path)).toBe(false);
});

import { expect, test } from 'vitest';
import { amend, confirm, DEFAULT_RULESET, differences } from '../../rules/ruleset.js';
import { packRuleset, unpackRuleset } from './stored.js';

// As version 1 wrote it. It must stay readable for good.
const VERSION_1 =
  '{"name":"Sextas","values":{"weapons.light.range":14,"toHit.longRange":-2,"striking":false},"confirmed":["weapons.light.range","toHit.longRange"]}';

const sextas = confirm(
  amend({ ...DEFAULT_RULESET, name: 'Sextas' }, { 'toHit.longRange': -2, striking: false }),
  ['weapons.light.range', 'toHit.longRange'],
);

test('what version 1 stored is read, and stored again whole', () => {
  expect(unpackRuleset(JSON.parse(VERSION_1))).toEqual(sextas);
  expect(packRuleset(sextas)).toMatchObject(JSON.parse(VERSION_1));
});

test('one from a later release is refused, since editing it would lose its new values', () => {
  expect(() => unpackRuleset({ ...packRuleset(sextas), version: 99 })).toThrow('later-version');
});

test.each([null, [], { name: 'x' }, { name: 'x', confirmed: [] }])('%j is not a ruleset', (data) => {
  expect(() => unpackRuleset(data)).toThrow(TypeError);
});

test('a value that cannot be used costs only itself, and is not taken as confirmed', () => {
  const values = JSON.parse('{"toHit.longRange":99,"weather":1,"__proto__":2,"sight":false}');
  const ruleset = unpackRuleset({ name: 'x', values, confirmed: ['toHit.longRange', 'weather'] });
  expect(differences(ruleset)).toEqual({ sight: false });
  expect(ruleset.marks).toEqual({ sight: 'house' });
});

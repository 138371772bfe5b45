import { expect, test } from 'vitest';
import { amend, confirm, DEFAULT_RULESET, differences } from '../../rules/ruleset.js';
import { EMPTY_SHELF, keptOf, readShelf, rulesetOf } from './stored.js';

// As version 1 wrote it. It must stay readable for good.
const VERSION_1 =
  '{"inForce":2,"rulesets":[{"id":2,"name":"Sextas","values":{"weapons.light.range":14,"toHit.longRange":-2,"striking":false},"confirmed":["weapons.light.range","toHit.longRange"]}]}';

const sextas = confirm(
  amend({ ...DEFAULT_RULESET, name: 'Sextas' }, { 'toHit.longRange': -2, striking: false }),
  ['weapons.light.range', 'toHit.longRange'],
);

test('what version 1 stored is read, and is what is written', () => {
  const { shelf, whole } = readShelf(VERSION_1);
  expect([shelf.inForce, whole]).toEqual([2, true]);
  expect(shelf.rulesets.map(rulesetOf)).toEqual([sextas]);
  expect(JSON.stringify({ inForce: 2, rulesets: [keptOf(2, sextas)] })).toBe(VERSION_1);
});

test.each(['', '{', 'null', '[]', '{"rulesets":7}', '{"inForce":1,"rulesets":[null]}'])(
  '%j is known to be damaged',
  (text) => {
    expect(readShelf(text)).toEqual({ shelf: EMPTY_SHELF, whole: false });
  },
);

test('a value that cannot be used costs only itself, and is not taken as confirmed', () => {
  const values = JSON.parse('{"toHit.longRange":99,"weather":1,"__proto__":2,"sight":false}');
  const ruleset = rulesetOf({ id: 1, name: 'x', values, confirmed: ['toHit.longRange', 'weather'] });
  expect(differences(ruleset)).toEqual({ sight: false });
  expect(ruleset.marks).toEqual({ sight: 'house' });
});

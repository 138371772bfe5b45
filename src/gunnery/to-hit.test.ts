import { expect, test } from 'vitest';
import { abeam, aim, fire, firer, friend, scene } from '../../test/support/ships.js';

function salvoOf({ by, at, shot, range = 7, others = [], changes }) {
  return aim(scene([firer({ guns: '1H-1M', ...by }), abeam(range, at), ...others], changes), shot).plan.salvo;
}

test.each([
  ['nothing', 5, 2, {}],
  ['aiming high', 3, 2, { shot: { aim: 'high' } }],
  ['point blank', 7, 2, { range: 3 }],
  ['long range', 4, 1, { range: 11 }],
  ['a veteran crew', 6, 3, { by: { crew: 'veteran' } }],
  ['an inexperienced crew', 4, 1, { by: { crew: 'inexperienced' } }],
  ['an opportunity shot', 3, 0, { shot: { timing: 'opportunity' } }],
  ['the firer at full sails', 3, 0, { by: { sails: 'full' } }],
  ['the firer at light sails', 5, 2, { by: { sails: 'light' } }],
  ['the firer anchored', 6, 3, { by: { sails: 'anchored' } }],
  ['the target at full sails', 4, 1, { at: { sails: 'full' } }],
  ['the target anchored', 6, 3, { at: { sails: 'anchored' } }],
  ['a fort for a target', 6, 3, { at: { class: 'floating-battery' } }],
  ['a tiny target', 3, 0, { at: { size: 'T' } }],
  ['a small target', 4, 1, { at: { size: 'S' } }],
  ['a large target', 6, 3, { at: { size: 'L' } }],
  ['an extra large target', 6, 3, { at: { size: 'XL' } }],
  ['the second position, muskets aside', 5, 2, { by: { fired: ['bow', 'muskets'] } }],
  ['the third position', 4, 1, { by: { fired: ['bow', 'port'] } }],
  ['the fourth position', 3, 0, { by: { fired: ['bow', 'port', 'stern', 'muskets'] } }],
  ['a target partly visible', 4, 2, { others: [friend(4, 2)] }],
  ['a British crew', 6, 3, { by: { nation: 'britain' } }],
  ['a United States crew', 6, 3, { by: { nation: 'usa' } }],
  ['a French crew aiming low', 5, 3, { by: { nation: 'france' } }],
  ['a French crew aiming high', 4, 3, { by: { nation: 'france' }, shot: { aim: 'high' } }],
  ['a house rule', 8, 5, { changes: { 'toHit.base': 8 } }],
])('with %s, guns need %i and mortars %i', (_, direct, lobbed, sketch) => {
  expect(salvoOf(sketch)).toMatchObject({ direct: { number: direct }, lobbed: { number: lobbed } });
});

test('modifiers add up, each under its rule, and the number is not clamped', () => {
  const { direct } = salvoOf({ range: 11, by: { sails: 'full' }, at: { size: 'T' }, shot: { aim: 'high' } });
  expect(direct.number).toBe(-2);
  expect(direct.factors.map(({ rule }) => rule)).toEqual([
    'toHit.base',
    'toHit.aimHigh',
    'toHit.longRange',
    'toHit.firerFullSails',
    'toHit.size.T',
  ]);
});

const volley = (base, faces, shot) =>
  fire(scene([firer({ guns: '2H' }), abeam(5)], { 'toHit.base': base }), faces, shot).outcome.volleys[0];

test('a die hits on the number or less', () => {
  expect(volley(5, [5, 6]).hits).toBe(1);
});

test('a ten misses even when the number is 10', () => {
  expect(volley(10, [9, 0]).hits).toBe(1);
});

test('a 1 is a hit and a critical', () => {
  expect(volley(1, [1, 2, 3])).toMatchObject({ hits: 1, criticals: 1 });
});

test('guns whose number is 0 or less are not rolled', () => {
  expect(volley(0, [])).toMatchObject({ faces: [], hits: 0 });
  expect(volley(1, [], { aim: 'high' })).toMatchObject({ faces: [], hits: 0 });
});

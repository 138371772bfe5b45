import { describe, expect, test } from 'vitest';
import { club, GIFTED, giftOf } from '../../../test/support/abilities.js';
import { ALONE, enemy, firer, friend, rulesWith, ship } from '../../../test/support/ships.js';
import { sceneOfRules } from '../placing.js';
import { totalOf } from '../ruleset.js';
import { bonuses, powerOf } from './effects.js';

const SPANISH_XEBEC = firer({
  nation: 'spain',
  rig: 'fore-and-aft',
  upgrades: ['grenades', 'trainedMarines', 'lucky'],
});
const TACK = { test: 'tack' } as const;

test('upgrades, nation and rig each count under their own rule', () => {
  expect(bonuses(ALONE, SPANISH_XEBEC, 'test', TACK)).toEqual([
    { rule: 'nations.spain.tack', value: -1 },
    { rule: 'rigs.fore-and-aft.tack', value: 2 },
  ]);
  expect(bonuses(ALONE, SPANISH_XEBEC, 'fight').map(({ rule }) => rule)).toEqual([
    'upgrades.grenades.fight',
    'upgrades.trainedMarines.fight',
  ]);
});

test('national rules can be switched off, and Portugal has none', () => {
  expect(bonuses(sceneOfRules(rulesWith({ nationalRules: false })), SPANISH_XEBEC, 'test', TACK)).toEqual([]);
  expect(bonuses(ALONE, firer({ nation: 'portugal' }), 'toHit')).toEqual([]);
});

test('a power that is switched off is no power', () => {
  expect(powerOf(ALONE, SPANISH_XEBEC, 'reroll')).toBe('upgrades.lucky.luck');
  expect(
    powerOf(sceneOfRules(rulesWith({ 'upgrades.lucky.luck': false })), SPANISH_XEBEC, 'reroll'),
  ).toBeNull();
});

/** What the first ship has at a hook. */
const sumFor = ({ rules }, ships, hook = 'test', at = {}, more = {}) =>
  totalOf(bonuses({ rules, ships, islands: [], ...more }, ships[0], hook, at));

describe('reach', () => {
  const ruleset = giftOf('{ test: 1, reach: 8 }');

  test.each([
    ['a friend exactly that far from base to base', [firer(), friend(9, 0, GIFTED)], 1],
    ['not one a little farther', [firer(), friend(9.01, 0, GIFTED)], 0],
    ['herself', [firer(GIFTED)], 1],
    ['no enemy', [firer(), enemy(3, 0, GIFTED)], 0],
    ['no one once she has struck', [firer(), friend(3, 0, { ...GIFTED, status: 'struck' })], 0],
    [
      'a ship once, however many bring it',
      [firer(GIFTED), friend(3, 0, GIFTED), ship('G', 'blue', { x: -3, ...GIFTED })],
      1,
    ],
  ])('takes in %s', (_, ships, sum) => {
    expect(sumFor(ruleset, ships)).toBe(sum);
  });

  test('of the whole fleet has no distance, and its conditions are of the ship that benefits', () => {
    const fleet = giftOf('{ test: 1, reach: fleet, when: { nation: Portugal } }');
    const sums = ['portugal', 'france'].map((nation) =>
      sumFor(fleet, [firer({ nation }), friend(90, 0, GIFTED)]),
    );
    expect(sums).toEqual([1, 0]);
  });

  test('works for a nation’s ability too, and different abilities add up', () => {
    const national = giftOf('{ test: 1, reach: 8 }', 'nations.portugal.effects: [{ test: 2, reach: 4 }]');
    expect(sumFor(national, [firer(GIFTED), friend(3, 0, { nation: 'portugal' })])).toBe(3);
  });

  test('passes by a ship that takes no benefit from friends', () => {
    const proud = giftOf('{ test: 1, reach: 8 }', '  proud: { ignoresFriends: true, test: 2 }');
    expect(sumFor(proud, [firer({ abilities: ['proud'] }), friend(3, 0, GIFTED)])).toBe(2);
  });
});

describe('holders', () => {
  const GIFT = '{ toHit: 2 }';

  test.each([
    ['a nation', 'nations.brazil: { name: Brazil, abilities: [gift] }', { nation: 'brazil' }],
    ['a marker', 'markers.lit: { grant: gift }', { markers: ['lit'] }],
    ['the battle', 'battle: [gift]', {}],
    ['a class', 'classes.nau: { size: L, points: 60, abilities: [gift] }', { class: null, ownClass: 'nau' }],
  ])('%s gives its ability to a ship', (_, more, sketch) => {
    expect(sumFor(giftOf(GIFT, more), [{ ...firer(), ...sketch }], 'toHit')).toBe(2);
  });

  test('an area gives its ability to a ship whose base is in it', () => {
    const at = (x) =>
      sumFor(giftOf(GIFT), [firer()], 'toHit', {}, { areas: [{ x, y: 0, radius: 2, ability: 'gift' }] });
    expect([at(2.4), at(2.5)]).toEqual([2, 0]);
  });
});

describe('grants', () => {
  test('bring an upgrade, which counts once if she has it too', () => {
    const sums = [[], ['grenades']].map((upgrades) =>
      sumFor(giftOf('{ grant: Grenades }'), [firer({ ...GIFTED, upgrades })], 'fight'),
    );
    expect(sums).toEqual([1, 1]);
  });

  test('carry their reach and conditions down to what they grant', () => {
    const ruleset = giftOf('{ grant: privateer, reach: 8, when: { rate: [5th, 6th] } }');
    const against = { target: enemy(0, 5, { kind: 'merchant' }) };
    const sum = (sketch, x) => sumFor(ruleset, [firer(sketch), friend(x, 0, GIFTED)], 'fight', against);
    expect([sum({}, 5), sum({}, 15), sum({ class: '4th-rate' }, 5)]).toEqual([2, 0, 0]);
  });

  test('may bring another nation’s rules', () => {
    expect(sumFor(giftOf('{ nationalRules: United States }'), [firer(GIFTED)], 'toHit')).toBe(1);
  });

  test('are undone by an exemption', () => {
    const ruleset = giftOf('{ exempt: slow }', '  slow: { speed: -1 }\nnations.portugal.abilities: slow');
    const sums = [{}, GIFTED].map((sketch) =>
      sumFor(ruleset, [firer({ nation: 'portugal', ...sketch })], 'speed'),
    );
    expect(sums).toEqual([-1, 0]);
  });
});

test.each([
  ['targetNation: britain', {}, { nation: 'britain' }, {}, { nation: 'france' }],
  ['targetKind: [fort, merchant]', {}, { kind: 'merchant' }, {}, {}],
  ['targetSize: L', {}, { size: 'L' }, {}, {}],
  ['targetRate: unrated', {}, { class: 'brig' }, {}, {}],
  ['targetHas: privateer', {}, { upgrades: ['privateer'] }, {}, {}],
  ['targetBelowHalf: true', {}, { points: 17 }, {}, { points: 18 }],
  ['targetSmaller: true', { size: 'L' }, {}, { size: 'XL' }, { size: 'L' }],
  ['ratesAbove: 2', {}, { class: '3rd-rate-small' }, {}, { class: '4th-rate' }],
  ['belowHalf: true', { points: 17 }, {}, { points: 18 }, {}],
  ['crew: veteran, sails: full', { crew: 'veteran', sails: 'full' }, {}, { crew: 'veteran' }, {}],
  ['class: Brigue, size: S, kind: ship', { class: 'brig' }, {}, { class: 'sloop' }, {}],
  ['has: lucky, lacks: sturdy', { upgrades: ['lucky'] }, {}, { upgrades: ['lucky', 'sturdy'] }, {}],
  ['fleetHas: lucky', {}, { side: 'blue', upgrades: ['lucky'] }, {}, { upgrades: ['lucky'] }],
  ['fewEnemies: { most: 0, rate: 5th, within: 4 }', {}, { x: 9 }, {}, {}],
])('the condition %s holds only when it is so', (when, a, b, otherA, otherB) => {
  const ruleset = giftOf(`{ toHit: 1, when: { ${when} } }`);
  const sum = (own, other) => {
    const target = enemy(3, 0, other);
    return sumFor(ruleset, [firer({ ...GIFTED, ...own }), target], 'toHit', { target });
  };
  expect([sum(a, b), sum(otherA, otherB)]).toEqual([1, 0]);
});

test('a famous ship of no class has the rate that her ability says', () => {
  const ruleset = club(
    'abilities.orion: { kind: famous-ship, rate: 2nd, effects: [{ test: 1, when: { rate: 2nd, hasKind: famous-ship } }] }',
  );
  expect(sumFor(ruleset, [{ ...firer(), class: null, abilities: ['orion'] }])).toBe(1);
});

import { describe, expect, test } from 'vitest';
import { faultOf } from '../../../test/support/file-error.js';
import { seededDice } from '../../dice/seeded.js';
import { BUILT_IN } from '../../rules/abilities/built-in.js';
import { rowOf } from '../../rules/abilities/definitions.js';
import { DEFAULT_RULESET, standingOf } from '../../rules/ruleset.js';
import { describeFileError } from '../../text/file-errors.js';
import { fleetData, fleetFrom } from '../fleet/own.js';
import { situationFromLink, situationToLink } from '../link.js';
import { readRuleset, writeRuleset, writeWholeRuleset } from '../ruleset.js';
import { rulingData } from '../ruling.js';
import { readSituation, ruleOnSituation } from '../situation.js';
import { openSource, sourceOf } from '../source.js';
import { definitionsFrom } from './read.js';
import { definitionsData } from './write.js';

const CLUB = `
abilities:
  night-gunners:
    name: Night gunners
    cost: 20
    effects:
      - { toHit: 1, when: { band: long } }
      - { test: 1, reach: 8 }
ammunition:
  bar: { name: Bar shot, weapons: [light, heavy], range: 10, aim: high, toHit: -1, damage: 1, pointBlank: false }
  chain: { range: 12 }
nations:
  portugal: { abilities: [night-gunners] }
  brazil: { name: Brazil, abilities: [Night Gunners], tack: 1 }
  britain: { toHit: 2 }
upgrades:
  copper: { name: Copper bottom, cost: 30, points: 4 }
  sturdy: { points: 25 }
markers:
  smoke: { until: turn, effects: [{ toHit: -2 }] }
classes:
  nau: { name: Nau da Índia, size: L, points: 60, cost: 200, guns: { broadside: 3H } }
criticals:
  low:
    5: { name: Flash, damage: 2d6 + 1, effect: smoke }
    6: { damage: 5 }
toHitRows: { fog: -2 }
battle: [smoke]
`;
const ruleset = readRuleset(CLUB);
const { definitions } = ruleset.rules;

describe('a club’s ruleset', () => {
  test('has its rows beside the settings, each a house rule', () => {
    expect(rowOf(definitions, 'abilities', 'night-gunners')).toMatchObject({
      cost: 20,
      effects: [
        { hook: 'toHit', value: 1, when: { band: ['long'] } },
        { hook: 'test', value: 1, reach: 8 },
      ],
    });
    expect(rowOf(definitions, 'nations', 'brazil')).toMatchObject({
      abilities: ['night-gunners'],
      effects: [{ when: { test: ['tack'] } }],
    });
    expect(rowOf(definitions, 'abilities', 'copper').kind).toBe('upgrade');
    expect(rowOf(definitions, 'ammunition', 'chain')).toMatchObject({ range: 12, criticalOn: 2 });
    expect(definitions.criticals).toMatchObject([
      { id: 'low.5', dice: { count: 2, sides: 6, plus: 1 }, marker: 'smoke' },
    ]);
    expect(ruleset.rules).toMatchObject({
      nations: { britain: { toHit: 2 } },
      upgrades: { sturdy: { points: 25 } },
      ammunition: { enabled: true },
    });
    const standings = (['abilities.night-gunners.0', 'ammunition.chain', 'ammunition.grape'] as const).map(
      (rule) => standingOf(ruleset, rule),
    );
    expect(standings).toEqual(['house', 'house', 'assumed']);
  });

  test.each([
    ['YAML', writeRuleset],
    ['JSON', (each) => writeRuleset(each, 'json')],
    ['a whole file', (each) => writeWholeRuleset(each, () => '')],
  ])('comes back the same from %s', (_, write) => {
    expect(readRuleset(write(ruleset))).toEqual(ruleset);
    const off = readRuleset('ammunition: false', ruleset);
    expect(readRuleset(write(off))).toEqual(off);
  });

  test('is a file of the second version, and only then', () => {
    const versions = ['nations.portugal.toHit: 1', 'criticals.high.1.damage: D6', 'nations.usa.toHit: 2'].map(
      (text) => writeRuleset(readRuleset(text)).split('\n')[0],
    );
    expect(versions).toEqual(['version: 2', 'version: 2', 'version: 1']);
  });

  test('can confirm a built-in row, and take dice back by giving a number', () => {
    expect(standingOf(readRuleset('ammunition.grape.standing: confirmed'), 'ammunition.grape')).toBe(
      'confirmed',
    );
    const dice = readRuleset('criticals.low.1.damage: D6');
    expect(readRuleset('criticals.low.1.damage: 3', dice).rules.definitions.criticals).toEqual([]);
  });

  test('keeps any id as plain text', () => {
    const odd = readRuleset(
      'abilities: { constructor: { toHit: 1 }, __proto__: { name: <b>, grant: constructor }, St. Elmo: {} }',
    );
    expect(odd.rules.definitions.abilities.slice(-3).map(({ id }) => id)).toEqual([
      'constructor',
      '__proto__',
      'St Elmo',
    ]);
    expect(readRuleset(writeRuleset(odd))).toEqual(odd);
  });
});

test('every built-in row is one that a file could hold', () => {
  expect(
    definitionsFrom(
      sourceOf(null),
      definitionsData(BUILT_IN, () => true),
    ),
  ).toBe(BUILT_IN);
});

describe('a situation', () => {
  const situation = (ship, shot, more = '') =>
    readSituation(
      `ships:
  - { id: A, side: blue, x: 0, y: 0, heading: 0, ${ship} }
  - { id: B, side: red, class: 5th-rate, x: 6, y: 0, heading: 0 }
shot: { by: A, from: starboard, ${shot} }
${more}`,
      readRuleset('battle: []', ruleset),
    );

  test('takes abilities, nations and classes by id or by name', () => {
    const [ship] = situation(
      'class: nau da india, points: 20, nation: Brazil, abilities: [NIGHT GUNNERS, Lucky], upgrades: [copper bottom]',
      '',
    ).ships;
    expect(ship).toMatchObject({
      ownClass: 'nau',
      nation: 'brazil',
      abilities: ['copper', 'night-gunners'],
      upgrades: ['lucky'],
      points: 20,
      fullPoints: 64,
    });
  });

  test('takes ammunition and the free hand, and keeps them in its link', () => {
    const read = situation(
      'class: nau, markers: [smoke]',
      'ammunition: Bar shot, modifier: 4, extraDice: 1h, switches: fog',
      'dice: { heavy: [2, 2, 3, 3] }',
    );
    expect(rulingData(ruleOnSituation(read, seededDice(1)))).toMatchObject({
      toHit: { heavy: 2 },
      damage: { B: 6 },
    });
    expect(situationFromLink(situationToLink(read))).toEqual(read);
  });

  test('tells an unknown ability with the nearest', () => {
    const { error } = faultOf(() => situation('class: brig, abilities: [night-gunner]', ''));
    expect(describeFileError(error, 'en')).toBe(
      'line 2, ships[1].abilities[1]: unknown ability "night-gunner"; did you mean "night-gunners"?',
    );
  });
});

test('a fleet has a club’s class and upgrade, counted once however often it is written and read', () => {
  const { fleet } = fleetFrom(
    openSource('ships: [{ class: nau, upgrades: [Copper bottom], abilities: [night gunners] }]'),
    ruleset.rules,
  );
  expect(fleet.ships).toMatchObject([
    { type: 'Nau da Índia', abilities: ['night-gunners', 'copper'], points: 64, cost: 250 },
  ]);
  expect(fleetFrom(sourceOf(fleetData(fleet)), ruleset.rules).fleet).toEqual(fleet);
  expect(faultOf(() => fleetFrom(sourceOf(fleetData(fleet)), DEFAULT_RULESET.rules)).code).toBe(
    'unknown-ability',
  );
});

const ability = (effects) => `abilities:\n  a:\n    effects:\n      - { toHit: 1 }\n      - ${effects}`;
const chain = Array.from(
  { length: 9 },
  (_, n) => `abilities.a${n}.effects: [{ grant: a${n + 1} }, { grant: a${n + 1} }]`,
);

test.each([
  [
    ability('{ toHitt: 1 }'),
    'line 5, abilities.a.effects[2].toHitt: unknown key "toHitt"; did you mean "toHit"?',
  ],
  [
    ability('{ toHit: 1, when: { bnad: long } }'),
    'effects[2].when.bnad: unknown key "bnad"; did you mean "band"?',
  ],
  [ability('{ toHit: 1, when: { band: lnog } }'), 'unknown value "lnog"; did you mean "long"?'],
  [
    ability('{ toHit: 1, when: { targetNation: portugl } }'),
    'line 5, abilities.a.effects[2].when.targetNation[1]: unknown value "portugl"; did you mean "portugal"?',
  ],
  [ability('{ test: 1, when: { band: long } }'), 'when.band: the condition "band" never applies to "test"'],
  [ability('{ points: 1, reach: 8 }'), 'reach: an effect with "points" cannot have "reach"'],
  [ability('{ reach: 8 }'), 'an effect needs a hook'],
  [ability('{ toHit: 11 }'), 'it must be from -10 to 10'],
  [ability('{ grant: lukcy }'), 'effects[2].grant: unknown ability "lukcy"; did you mean "lucky"?'],
  [ability('{ grant: a }'), 'line 2, abilities.a: "a" grants itself'],
  ['abilities: { a: { grant: b }, b: { grant: c }, c: { grant: b } }', 'abilities.b: "b" grants itself'],
  [`${chain.join('\n')}\nabilities.a9: {}`, 'more than the limit of 200 effects'],
  [`abilities.a.effects: [${'{ test: 1 },'.repeat(21)}]`, 'more than the limit of 20 items'],
  [
    `abilities:\n${Array.from({ length: 600 }, (_, n) => `  a${n}: {}`).join('\n')}`,
    'more than the limit of 500 items',
  ],
  ['nations.portugal.abilities: [nelsno-of-nowhere]', 'unknown ability'],
  ['nations.frnace.toHit: 1', 'did you mean "france"?'],
  ['upgrades: { sturdi: { points: 30 } }', 'upgrades.sturdi: unknown key "sturdi"; did you mean "sturdy"?'],
  ['abilites: {}', 'did you mean "abilities"?'],
  ['ammunition.bar.wepons: [light]', 'did you mean "weapons"?'],
  ['ammunition.ball.toHit: 1', 'already names something else'],
  ['classes.nau.size: L', 'the key "points" is missing'],
  ['criticals.low.1.damage: 9D6', 'dice such as D6+1'],
  ['criticals.low.1.effect: fier', 'did you mean "fire"?'],
])('fault %# is told with its place and its cause', (text, message) => {
  expect(describeFileError(faultOf(() => readRuleset(text)).error, 'en')).toContain(message);
});

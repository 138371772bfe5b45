import { describe, expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { seededDice } from '../dice/seeded.js';
import { formatGuns } from '../rules/guns.js';
import { readRuleset } from './ruleset.js';
import { rulingData } from './ruling.js';
import { readSituation, ruleOnSituation, situationFrom } from './situation.js';
import { openSource } from './source.js';

const FILE = `ships:
  - { id: A, side: blue, class: 5th-rate, x: 20, y: 20, heading: 0 }
  - { id: B, side: red, class: brig, x: 25, y: 20, heading: 90 }
shot: { by: A, from: starboard, at: B }
`;

function rule(text) {
  const source = openSource(text);
  return rulingData(ruleOnSituation(situationFrom(source), seededDice(1), source));
}

const second = (keys) => readSituation(FILE.replace('class: brig', keys)).ships[1];

it.each([
  ['class: 5th-rate', 'CLASS: 5th Rate'],
  ['heading: 90', 'heading: 450'],
  ['heading: 90', 'heading: −270°'],
  ['x: 25', 'x: "25,0"'],
  ['starboard', 'Estibordo'],
  ['by: A', 'by: a'],
  ['class: brig', 'class: brigue, guns: { broadside: 2h, bow: - }, sails: Battle Sails, crew:'],
])('reads %s written as %s', (plain, other) => {
  expect(readSituation(FILE.replace(plain, other))).toEqual(readSituation(FILE));
});

describe('a ship', () => {
  it('keeps the guns and the break value of her class where they are not given', () => {
    const ship = second('class: 5th-rate, points: 9, guns: { broadside: 2h 1l }');
    expect([ship.break, formatGuns(ship.guns.bow), formatGuns(ship.guns.broadside)]).toEqual([
      12,
      '1L',
      '2H-1L',
    ]);
  });

  it.each(['guns: { any: 3H-3L }', 'guns: 3H-3L'])('that is a fort takes %s for any one face', (guns) => {
    expect(second(`class: shore-fortress, ${guns}`).guns).toEqual(second('class: martello-tower').guns);
  });

  it('takes upgrades and a nation by their printed names', () => {
    expect(
      second("class: brig, nation: United States, upgrades: [Over Gunned, Ship's Surgeon]"),
    ).toMatchObject({
      nation: 'usa',
      upgrades: ['overGunned', 'shipsSurgeon'],
    });
  });

  it('is on the same side whatever its letter case', () => {
    expect(rule(FILE.replace('red', 'BLUE'))).toEqual({ fired: false, reason: 'not-an-enemy' });
  });

  it.each(['007', '1.50', 'no', '__proto__', 'a'])('may have the id %s', (id) => {
    const { target, damage } = rule(
      `${FILE.replaceAll('B', id)}dice: { light: 2, heavy: 9 0, carronade: [9] }`,
    );
    expect([target, Object.entries(damage)]).toEqual([id, [[id, 3]]]);
  });
});

it('lays its own rules over a ruleset', () => {
  const base = readRuleset('stacking: product\nsight: no');
  const { rules } = readSituation(`${FILE}rules: { stacking: highest }`, base).ruleset;
  expect(rules).toMatchObject({ stacking: 'highest', sight: false });
});

it.each([
  ['heading: 90', 'haeding: 90', { code: 'unknown-key', path: 'ships[2].haeding', line: 3 }],
  ['heading: 90', 'heading: 90, Heading: 0', { code: 'repeated-key' }],
  [', heading: 90', '', { code: 'missing-key', key: 'heading', line: 3 }],
  ['brig', 'brog', { code: 'unknown-class', path: 'ships[2].class' }],
  ['class: brig', 'size: S', { code: 'no-class' }],
  ['x: 25', 'x: .nan', { expected: 'number', path: 'ships[2].x' }],
  ['x: 25', 'x: 1e999', { expected: 'number' }],
  ['x: 25', 'x: 1e9', { code: 'out-of-bounds' }],
  ['x: 25', 'x: 25,5', { code: 'decimal-comma' }],
  ['x: 25', 'x: "1,250"', { code: 'ambiguous-number' }],
  ['x: 25', 'x: 21', { code: 'overlap', ship: 'B', other: 'A', line: 3 }],
  ['id: B', 'id: A', { code: 'same-id', path: 'ships[2].id' }],
  ['id: B', `id: ${'B'.repeat(201)}`, { limit: 'nameLength' }],
  ['brig', 'brig, points: 0', { code: 'out-of-bounds', least: 1 }],
  ['brig', 'brig, guns: 2H', { expected: 'map' }],
  ['brig', 'brig, guns: { bow: 1H-1H }', { expected: 'guns', path: 'ships[2].guns.bow' }],
  ['brig', 'brig, guns: { bow: 100H-1L }', { limit: 'dice' }],
  ['brig', 'brig, guns: { any: 1H, bow: 1L }', { code: 'any-face' }],
  ['brig', 'brig, upgrades: [lucky, Lucky]', { code: 'repeated-item' }],
  ['at: B', 'at: C', { code: 'unknown-ship', path: 'shot.at', line: 4 }],
  ['shot:', 'islands: [{ x: 25, y: 20, radius: 1 }]\nshot:', { code: 'aground', ship: 'B' }],
  ['shot:', 'version: 99\nwind: N\nshot:', { code: 'later-version' }],
  ['shot:', 'rules: { arc: club }\nshot:', { code: 'unknown-key', path: 'rules.arc', line: 4 }],
])('refuses %j changed to %j', (plain, other, expected) => {
  expect(faultOf(() => readSituation(FILE.replace(plain, other)))).toMatchObject(expected);
});

describe('dice', () => {
  it.each([
    ['heavy: [2]', { code: 'dice-count', given: 1, count: 2, path: 'dice.heavy' }],
    ['heavy: [2, 3, 4]', { code: 'dice-count', given: 3, count: 2 }],
    ['heavy: [1, 1], light: [2], carronade: [2], critical: [3]', { count: 2, path: 'dice.critical' }],
    ['heavy: [2, 11]', { code: 'impossible-face', path: 'dice.heavy[2]' }],
    ['mortar: [-1]', { code: 'impossible-face', sides: 10 }],
    ['muskets: 0', { code: 'impossible-face', sides: 6 }],
    ['target: [1, 2]', { code: 'dice-count', count: 1 }],
  ])('%s are refused at their line', (dice, expected) => {
    expect(faultOf(() => rule(`${FILE}dice: { ${dice} }`))).toMatchObject({ ...expected, line: 5 });
  });

  it('for a roll that is not made are left unused', () => {
    const dice = 'light: [10], heavy: [0, 2], carronade: [9], mortar: [1, 1], critical: [6, 6], muskets: 6';
    expect(rule(`${FILE}dice: { ${dice} }`).damage).toEqual({ B: 6 });
  });
});

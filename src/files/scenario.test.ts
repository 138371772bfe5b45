import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { readRuleset } from './ruleset.js';
import { readScenario, writeScenario } from './scenario.js';

const FILE = `name: Off the Berlengas
table: { width: 48, height: 36 }
wind: NW
lastTurn: 8
goal: { ship: A, edge: east }
islands: [{ x: 30, y: 30, radius: 3 }]
ships:
  - { id: A, side: blue, class: 5th-rate, x: 10, y: 20, heading: 90 }
  - { id: B, side: red, class: brig, x: 25, y: 20, heading: 0 }
`;

it('keeps shoals, the wind’s strength and a ship under oars, in a file of version 2', () => {
  const sea = 'shoals: [{ x: 10, y: 20, radius: 4 }]\nwindStrength: forte\n';
  const scenario = readScenario(sea + FILE.replace('heading: 0', 'heading: 0, rowing: true'));
  expect(scenario.setup).toMatchObject({
    shoals: [{ x: 10, y: 20, radius: 4 }],
    windStrength: 'strong',
    ships: [{ rowing: false }, { rowing: true }],
  });
  expect(writeScenario(scenario)).toContain('version: 2');
  expect(readScenario(writeScenario(scenario))).toEqual(scenario);
});

it('reads a set-up on the chart', () => {
  expect(readScenario(FILE)).toMatchObject({
    description: '',
    setup: {
      mode: 'chart',
      name: 'Off the Berlengas',
      width: 48,
      height: 36,
      wind: 315,
      lastTurn: 8,
      goal: { ship: 'A', edge: 'east' },
    },
  });
});

it.each([
  ['NW', 'north-west'],
  ['NW', 'Noroeste'],
  ['NW', 'NO'],
  ['NW', '315°'],
  ['NW', '-45'],
  ['{ width: 48, height: 36 }', '48 × 36'],
  ['lastTurn', 'Last turn'],
  ['lastTurn: 8', 'turns: "8"\ndescription: " "'],
  ['ship: A, edge: east', 'ship: a, edge: Leste'],
  ['heading: 0', 'heading: 359.7'],
  ['x: 25', 'x: 25.0004'],
])('reads %s written as %s', (plain, other) => {
  expect(readScenario(FILE.replace(plain, other))).toEqual(readScenario(FILE));
});

it.each([
  ['name:', 'version: 99\ntides: high\nname:', { code: 'later-version', line: 1 }],
  ['NW', 'NNW', { code: 'unknown-choice', path: 'wind', line: 3 }],
  ['NW', '30', { code: 'unknown-choice', path: 'wind', line: 3 }],
  ['lastTurn: 8', 'lastTurn: 201', { code: 'out-of-bounds', most: 200, line: 4 }],
  ['lastTurn: 8', '', { code: 'missing-key', key: 'lastTurn' }],
  ['width: 48', 'width: 0', { code: 'out-of-bounds', path: 'table.width' }],
  ['ship: A', 'ship: C', { code: 'unknown-ship', path: 'goal.ship', line: 5 }],
  ['5th-rate', 'martello-tower', { code: 'fort-goal', line: 5 }],
  ['x: 25', 'x: 49', { code: 'off-table', ship: 'B', line: 9 }],
  ['x: 25, y: 20', 'x: 30, y: 28', { code: 'aground', line: 9 }],
  ['x: 25', 'x: 11', { code: 'overlap', line: 9 }],
  ['side: red', 'side: Blue', { code: 'one-side', line: 7 }],
  ['id: B', 'id: A', { code: 'same-id', line: 9 }],
])('refuses %s written as %s', (right, wrong, fault) => {
  expect(faultOf(() => readScenario(FILE.replace(right, wrong)))).toMatchObject(fault);
});

it('lays its own rules over those given', () => {
  const { rules } = readScenario(
    `${FILE}rules: { toHit.base: 6 }`,
    readRuleset('{ toHit.base: 4, striking: off }'),
  ).ruleset;
  expect([rules.toHit.base, rules.striking]).toEqual([6, false]);
});

it.each(['yaml', 'json'])('keeps its rules, its description and each ship’s own figures in %s', (format) => {
  const scenario =
    readScenario(`${FILE}  - { id: C, side: green, class: brig, points: 9, knots: 7, guns: { bow: 1C }, upgrades: [sturdy], x: 5, y: 5, heading: 10, sails: full }
  - { id: D, name: "No: 4", side: green, size: T, points: 5, turn: 20, x: 15, y: 5, heading: 10 }
description: |
  Two lines,
  of "text".
rules: { name: Ours, upgrades.sturdy.points: 30 }
`);
  expect(scenario.setup.ships[2]).toMatchObject({ points: 9, knots: 7, guns: { bow: { carronade: 1 } } });
  expect(readScenario(writeScenario(scenario, format))).toEqual(scenario);
});

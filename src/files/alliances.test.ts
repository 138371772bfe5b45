import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { newGame } from '../battle/record.js';
import { describeFileError } from '../text/file-errors.js';
import { readRecord, writeRecord } from './record/record.js';
import { readScenario, writeScenario } from './scenario.js';

const FILE = `name: Three flags
table: 48 x 36
wind: N
lastTurn: 8
ships:
  - { id: A, side: blue, class: brig, x: 10, y: 20, heading: 0 }
  - { id: B, side: red, class: brig, x: 20, y: 20, heading: 0 }
  - { id: C, side: Spain, class: brig, x: 30, y: 20, heading: 0 }
`;
const allied = (alliances) => readScenario(`${FILE}alliances: ${alliances}\n`);
const recordOf = ({ ruleset, setup }) => writeRecord(newGame(ruleset, setup, 'seed').record);

it('reads sides in any letter case, lets one be listed alone, and writes a file of version 2', () => {
  const scenario = allied('[[RED, spain], [blue]]');
  expect(scenario.setup.alliances).toEqual([['red', 'Spain']]);
  expect(writeScenario(scenario)).toContain('version: 2');
  expect(readScenario(writeScenario(scenario))).toEqual(scenario);
});

it('stores nothing of alliances where there are none', () => {
  const scenario = allied('[]');
  expect(scenario).toStrictEqual(readScenario(FILE));
  expect(writeScenario(scenario) + recordOf(scenario)).not.toMatch(/alliances|allies/);
});

it.each([
  ['[[red, Spian]]', 'alliances[1][2]', 'no ship is on the side "Spian"; did you mean "Spain"?'],
  ['[[red, Spain], [blue, red]]', 'alliances[2][2]', 'the side "red" is in two alliances'],
  ['[[red, Red]]', 'alliances[1][2]', '"red" is listed twice'],
  ['[[red, blue, Spain]]', 'alliances[1]', 'every side is in this alliance, so it has no enemy'],
  ['[red, Spain]', 'alliances[1]', 'an alliance is a list of two sides or more, as in [[blue, green]]'],
])('refuses %s', (alliances, path, cause) => {
  const { error } = faultOf(() => allied(alliances));
  expect(describeFileError(error, 'en')).toBe(`line 9, ${path}: ${cause}`);
});

it('checks the alliances of a record', () => {
  const scenario = allied('[[red, Spain]]');
  const setup = { ...scenario.setup, alliances: [['red', 'green']] };
  expect(faultOf(() => readRecord(recordOf({ ...scenario, setup })))).toMatchObject({
    code: 'unknown-side',
    path: 'setup.alliances[1][2]',
  });
});

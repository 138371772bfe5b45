import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as library from '../src/index.js';

const { createDice, defaultRuleset, InputError, oddsOf, readRuleset, readSituation, ruleOn } = library;
const example = (name) => readFileSync(new URL(`../examples/${name}.yaml`, import.meta.url));
const rake = readSituation(example('stern-rake'));

it('exports what it promises, and no more', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'InputError createDice defaultRuleset oddsOf openBattle readFleet readRuleset readScenario readSituation ruleOn scenarioNames shipClasses simulate startBattle',
  );
});

it('rules on plain data', () => {
  expect(ruleOn(JSON.parse(JSON.stringify(rake)))).toMatchObject({ rake: 'stern', damage: { Furet: 10 } });
  expect(ruleOn({ ...rake, shot: { by: 'Minerva', from: 'port' } })).toEqual({
    fired: false,
    reason: 'no-target',
  });
});

it('forbids an opportunity shot, and no other, where the rules have none', () => {
  const ruling = (timing) =>
    ruleOn({ ...rake, rules: { opportunityFire: false }, shot: { ...rake.shot, timing } });
  expect(ruling('opportunity')).toEqual({ fired: false, reason: 'rule-off' });
  expect(ruling('planned').fired).toBe(true);
});

it('rolls from the seed', () => {
  const rulings = (seeds) => seeds.map((seed) => ruleOn({ ...rake, dice: undefined }, { seed }).damage.Furet);
  expect(rulings([1, 2, 3, 4])).toEqual(rulings(['1', '2', '3', '4']));
  expect(new Set(rulings([1, 2, 3, 4])).size).toBeGreaterThan(1);
  expect(createDice(7).roll(20, 10)).toEqual(createDice(7).roll(20, 10));
  expect(new Set(createDice(7).roll(100, 6))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
});

it('plays by a ruleset, and keeps its standings', () => {
  const ruleset = readRuleset(example('rules/house'));
  expect(ruleset.standings).toMatchObject({ stacking: 'house', 'skill.regular': 'confirmed' });
  const situation = readSituation(example('stern-rake'), { ruleset });
  expect(ruleOn(situation).damage).toEqual({ Furet: 7 });
  expect(situation.rules.confirmed).toContain('skill.regular');
  expect(readSituation(example('stern-rake'), { ruleset: defaultRuleset() })).toEqual(rake);
});

it('gives the odds that the ruling has, and none for a forbidden shot', () => {
  const odds = oddsOf(rake);
  expect(odds).toMatchObject({ target: 'Furet', ...ruleOn(rake).odds });
  expect(odds.damage[0]).toBeCloseTo(0.6 ** 4, 12);
  expect(oddsOf({ ...rake, shot: { by: 'Minerva' } })).toBeNull();
});

it('lists the classes as a file would write them', () => {
  const byId = Object.fromEntries(library.shipClasses().map((each) => [each.id, each]));
  expect(byId['5th-rate']).toMatchObject({
    turn: 45,
    guns: { bow: '1L', broadside: '2H-1L-1C', stern: '-' },
  });
  expect(byId['martello-tower'].guns).toEqual({ any: '3H-3L' });
});

it('reads a fleet in any format', () => {
  const tejo = (extension) => readFileSync(new URL(`fixtures/fleets/tejo.${extension}`, import.meta.url));
  expect(library.readFleet(tejo('rosz'))).toMatchObject(JSON.parse(String(tejo('expected.json'))));
  const ruleset = readRuleset('upgrades.sturdy.cost: 5');
  const fleet = library.readFleet('Nome;Classe;Melhoramentos\nLebre;Brigue;Casco Robusto', { ruleset });
  expect(fleet).toMatchObject({ cost: 85, ships: [{ name: 'Lebre', class: 'brig', points: 40 }] });
  expect(library.readFleet(JSON.stringify(fleet))).toEqual(fleet);
  expect(library.readFleet('limit: 50\nships: [{ class: brig }]').warnings).toEqual([
    'The fleet is 30 pts over its limit of 50.',
  ]);
  expect(() => library.readFleet(example('stern-rake'))).toThrow(InputError);
});

it('throws an InputError with the place and the cause', () => {
  expect(() => readRuleset('\nsigth: no')).toThrow(
    expect.objectContaining({
      code: 'unknown-key',
      path: 'sigth',
      line: 2,
      message: 'line 2, sigth: unknown key "sigth"; did you mean "sight"?',
    }),
  );
  expect(() => ruleOn({ ...rake, ships: [{ ...rake.ships[0], x: NaN }] })).toThrow(InputError);
  expect(() => createDice(1).roll(1, 0)).toThrow(InputError);
});

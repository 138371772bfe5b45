import { expect, test } from 'vitest';
import { blue, chart, FAR } from '../../test/support/battle.js';
import { chanceToExplode } from './explosion.js';
import { fireTest } from './fire.js';

const burning = (rules = {}) =>
  chart([blue('A', 10, 10, { burning: true }), blue('F', 50, 50), FAR], { rules });
const fight = (rules, faces, modifier = 0) =>
  burning(rules).order({ type: 'fightFire', ship: 'A', allHands: false, modifier }, faces);

test('one natural 1 blows her up, whatever her bonuses', () => {
  expect(fight({}, [1]).types).toContain('blewUp');
  expect(fight({}, [1], 4).ship('A')).toMatchObject({ status: 'sunk', points: 0 });
});

test('with the second roll, it takes another 1', () => {
  const rules = { 'fire.secondRoll': true };
  expect(fight(rules, [1, 2, 3]).ship('A')).toMatchObject({ status: 'fighting', points: 33 });
  expect(fight(rules, [1, 1]).types).toContain('blewUp');
});

test('with the rule off, a 1 is an ordinary failure', () => {
  expect(fight({ 'fire.explosion': false }, [1, 3]).ship('A').points).toBe(33);
});

test.each([
  [{}, 1 / 6],
  [{ 'fire.secondRoll': true }, 1 / 36],
  [{ 'fire.explosion': false }, 0],
])('under %o her chance of blowing up is %d', (rules, chance) => {
  const sea = burning(rules);
  expect(chanceToExplode(sea.battle.rules, fireTest(sea.battle, sea.ship('A'), false))).toBeCloseTo(chance);
});

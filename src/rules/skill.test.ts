import { expect, test } from 'vitest';
import { ALONE, firer, withDice } from '../../test/support/ships.js';
import { chanceToPass, rollTest, skillTest } from './skill.js';

const roll = (skill, faces) => withDice(faces, (dice) => rollTest(skill, dice));
const bonus = (value) => [{ rule: 'fire.allHands', value }];

test.each([
  ['veteran', 4],
  ['regular', 5],
  ['inexperienced', 6],
])('a crew that is %s passes on %i', (crew, needs) => {
  const skill = skillTest(ALONE, firer({ crew }), 'plain');
  expect([roll(skill, [needs]).passed, roll(skill, [needs - 1]).passed]).toEqual([true, false]);
  expect(chanceToPass(skill)).toBe((7 - needs) / 6);
});

test('bonuses add to the die, and can make a test certain or hopeless', () => {
  expect(roll(skillTest(ALONE, firer(), 'fire', bonus(2)), [3]).passed).toBe(true);
  expect([9, -3].map((value) => chanceToPass(skillTest(ALONE, firer(), 'fire', bonus(value))))).toEqual([
    1, 0,
  ]);
});

test('a second try is rolled only after a failure', () => {
  const skill = skillTest(ALONE, firer({ upgrades: ['sharpshooters'] }), 'muskets');
  expect(roll(skill, [5])).toEqual({ faces: [5], passed: true });
  expect(roll(skill, [4, 6])).toEqual({ faces: [4, 6], passed: true });
  expect(roll(skill, [4, 1]).passed).toBe(false);
  expect(chanceToPass(skill)).toBe(20 / 36);
});

test('a shaken crew fails with no die rolled', () => {
  const skill = skillTest(ALONE, firer({ shaken: true }), 'plain', bonus(9));
  expect([roll(skill, []).passed, chanceToPass(skill)]).toEqual([false, 0]);
});

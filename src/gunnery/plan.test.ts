import { expect, test } from 'vitest';
import { ALONE, abeam, aim, enemy, firer, scene } from '../../test/support/ships.js';
import { planShot } from './plan.js';

const FACTS = {
  position: 'starboard',
  range: 4,
  rake: 'stern',
  sight: 'clear',
  aim: 'low',
  timing: 'planned',
  falls: null,
};

test('facts from a real table make the same plan as measuring does', () => {
  const target = enemy(6, 0, { heading: 90 });
  expect(planShot(ALONE, firer(), target, FACTS, false)).toEqual(aim(scene([firer(), target])).plan);
});

test('a rake that is claimed for the bow guns is ignored', () => {
  expect(planShot(ALONE, firer(), abeam(4), { ...FACTS, position: 'bow' }, false).salvo).toMatchObject({
    rake: 'none',
    multiplier: 1,
  });
});

test('cover that is claimed with sight switched off is ignored', () => {
  expect(
    planShot(scene([], { sight: false }), firer(), abeam(4), { ...FACTS, sight: 'partial' }, false).salvo
      .direct.number,
  ).toBe(5);
});

test('luck is in the plan until it is spent', () => {
  const luck = (spent) => planShot(ALONE, firer({ upgrades: ['lucky'], spent }), abeam(4), FACTS, false).luck;
  expect([luck([]), luck(['luck'])]).toEqual(['upgrades.lucky.luck', null]);
});

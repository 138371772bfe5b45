import { expect, test } from 'vitest';
import { readSituation, writeSituation } from '../../../files/situation.js';
import { makeFleetShip } from '../../../rules/fleet-ship.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { withNewShip, withoutShip, withPose, withShot } from './edits.js';
import { example, EXAMPLE_NAMES } from './examples.js';
import { withClass } from './fitting-out.js';
import { aimedShot } from './aimed-shot.js';

const hull = (id) => makeFleetShip(DEFAULT_RULESET.rules, { class: id });
const opening = example('broadside', DEFAULT_RULESET);

test.each(EXAMPLE_NAMES)('the example %s can be fired, and is the same after saving', (name) => {
  const situation = example(name, DEFAULT_RULESET);
  expect(aimedShot(situation)).toMatchObject({ misplaced: [], ruling: { ok: true } });
  expect(readSituation(writeSituation(situation))).toEqual(situation);
});

test('new ships get ids of their own and clear water', () => {
  let situation = withClass(opening, 'minerva', hull('shore-fortress'));
  for (let count = 0; count < 30; count++) situation = withNewShip(situation);
  expect(readSituation(writeSituation(situation)).ships).toEqual(situation.ships);
});

test('the other broadside takes over when the enemy is moved across', () => {
  expect(withPose(opening, 'furet', { x: -6, y: 1.5 }).shot.from).toBe('port');
});

test('an enemy in the field but too far off is refused for her range', () => {
  expect(aimedShot(withPose(opening, 'furet', { x: 29, y: -7.8 })).ruling).toMatchObject({
    reason: 'out-of-range',
  });
});

test('a shot never names a ship that is gone', () => {
  const named = withShot(opening, { at: 'furet' });
  expect(withoutShip(named, 'furet').shot).toEqual({ by: 'minerva', from: 'starboard' });
  expect(withoutShip(named, 'minerva').shot).toEqual({ by: 'furet', from: 'starboard' });
});

test('a ship that is made a fort and then a ship again is under sail', () => {
  const fort = withClass(opening, 'minerva', hull('martello-tower'));
  expect(withClass(fort, 'minerva', hull('5th-rate')).ships).toEqual(opening.ships);
});

import { expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { blue, FAR, table } from '../../test/support/battle.js';
import { describeMovement } from '../text/battle/movement.js';
import { movementOf } from './movement.js';

const active = (sketch = {}, terms = {}) =>
  table([blue('A', 0, 0, { knots: 4, turn: 45, ...sketch }), FAR], terms).order({
    type: 'activate',
    ship: 'A',
  });
const movement = (sea) => movementOf(sea.battle, sea.ship('A'), sea.battle.move);
const told = (sea) => describeMovement({ language: 'en', unit: 'ud' }, movement(sea)).replace(/\s/g, ' ');

test.each([
  [{ sails: 'battle' }, '2 × 4 UD, turn up to 45°'],
  [{ sails: 'full', turn: 'free' }, '3 × 4 UD, turn freely'],
  [{ sails: 'light', rudderJammed: true }, '1 × 4 UD, cannot turn'],
  [{ sails: 'anchored', rudderJammed: true }, 'Does not advance, cannot turn'],
])('%j moves %s', (sketch, words) => expect(told(active(sketch))).toBe(words));

test('an ability may lengthen one leg', () => {
  const ruleset = club('abilities.swift: { name: Swift, effects: [{ speed: 1, when: { leg: 1 } }] }');
  expect(told(active({ sails: 'battle', abilities: ['swift'] }, { ruleset }))).toBe(
    '5 UD + 4 UD, turn up to 45°',
  );
});

test('a failed tack leaves her no legs', () => {
  expect(movement(active().order({ type: 'test', ship: 'A', purpose: 'tack' }, [1])).legs).toEqual([]);
});

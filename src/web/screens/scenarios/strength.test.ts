import { expect, test } from 'vitest';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { makeShip } from '../../../rules/ship.js';
import { strengthText } from './strength.js';

const { rules } = DEFAULT_RULESET;

test('ship points and cost are told apart, and a ship of no class is not given a cost', () => {
  const brig = makeShip(rules, { id: 'a', side: 'blue', class: 'brig' });
  const own = makeShip(rules, { id: 'b', side: 'blue', size: 'M', points: 30 });
  expect(strengthText('en', rules, [brig, brig])).toBe('40 ship points · Cost by class: 160 pts');
  expect(strengthText('en', rules, [brig, own])).toBe(
    '50 ship points · Cost by class: 80 pts · 1 ship has no class, and so no cost',
  );
});

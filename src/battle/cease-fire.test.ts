import { expect, test } from 'vitest';
import { blue, chart, FAR } from '../../test/support/battle.js';
import { whyNotCeaseFire } from './cease-fire.js';

const ship = chart([blue('A', 10, 10), FAR]).ship('A');

test('she may give up shooting until any of her positions or her muskets have fired', () => {
  expect(whyNotCeaseFire(ship)).toBeNull();
  expect(whyNotCeaseFire({ ...ship, fired: ['bow'] })).toBe('has-fired');
  expect(whyNotCeaseFire({ ...ship, fired: ['muskets'] })).toBe('has-fired');
});

test('a grappled ship has no shooting to give up', () => {
  expect(whyNotCeaseFire({ ...ship, grappled: ['B'] })).toBe('grappled');
});

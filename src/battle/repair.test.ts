import { expect, test } from 'vitest';
import { blue, chart, MISSES, red, STEADY_WIND } from '../../test/support/battle.js';
import type { Correction } from './orders.js';

const REPAIR = { type: 'repair', ship: 'A' } as const;
const damaged = (changes: Correction = {}) =>
  chart([blue('A', 10, 10, { sails: 'anchored' }), red('B', 16, 10, { sails: 'anchored' })]).order({
    type: 'correct',
    ship: 'A',
    changes: { points: 20, ...changes },
  });

test('a pass regains a D6, and a failure nothing', () => {
  expect(damaged().order(REPAIR, [5, 4]).ship('A').points).toBe(24);
  expect(damaged().order(REPAIR, [4]).ship('A').points).toBe(20);
});

test('she never goes above her start, and an undamaged ship cannot repair', () => {
  expect(damaged({ points: 34 }).order(REPAIR, [5, 6]).ship('A').points).toBe(36);
  expect(damaged({ points: 36 }).refusal(REPAIR)).toBe('undamaged');
});

test('she gives up shooting, her replies too, until the next turn', () => {
  const sea = damaged().order(REPAIR, [1]);
  expect(sea.refusal({ type: 'fire', ship: 'A', from: 'starboard' })).toBe('ceased-fire');
  expect(sea.end('A').end('B').end('B', STEADY_WIND).battle.turn).toBe(2);
  expect(sea.fire('A', 'starboard', MISSES).types).toContain('shot');
});

test('she cannot repair if she has fired this turn', () => {
  expect(damaged({ fired: ['muskets'] }).refusal(REPAIR)).toBe('has-fired');
});

test('she repairs once, before she changes sails', () => {
  expect(damaged().order(REPAIR, [1]).refusal(REPAIR)).toBe('too-late');
  expect(damaged().order({ type: 'sails', ship: 'A', sails: 'light' }).refusal(REPAIR)).toBe('too-late');
});

test('giving up shooting once serves for both a fire and a repair', () => {
  const sea = chart([blue('A', 10, 10, { burning: true }), red('B', 90, 10)]);
  sea.order({ type: 'fightFire', ship: 'A', allHands: true }, [2, 6]);
  expect(sea.order(REPAIR, [5, 2]).ship('A').points).toBe(32);
});

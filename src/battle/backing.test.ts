import { expect, test } from 'vitest';
import { ahead } from '../../test/support/battle.js';

test('at a forced stop she may back up to 1 UD, once, before she turns', () => {
  const sea = ahead().sail('A', [1, 1]);
  expect(sea.refusal({ type: 'turn', ship: 'A', degrees: 45 })).toBe('no-room');
  expect(sea.refusal({ type: 'back', ship: 'A', distance: 1.1 })).toBe('bad-value');
  expect(sea.order({ type: 'back', ship: 'A', distance: 1 }).ship('A').y).toBe(11);
  expect(sea.refusal({ type: 'back', ship: 'A', distance: 0.5 })).toBe('too-late');
  expect(sea.turn('A', 45).ship('A').heading).toBe(45);
});

test('she backs only at a forced stop', () => {
  expect(ahead({ side: 'blue' }).sail('A').refusal({ type: 'back', ship: 'A', distance: 1 })).toBe(
    'not-stopped',
  );
});

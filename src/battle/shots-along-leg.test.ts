import { assert, expect, test } from 'vitest';
import { MISSES, passing } from '../../test/support/battle.js';
import { bearingsAlong } from './shots-along-leg.js';

function starboardStretches(enemyY: number) {
  const sea = passing(enemyY);
  assert(sea.battle.move);
  return bearingsAlong(sea.battle, sea.ship('A'), sea.battle.move).filter(
    ({ position }) => position === 'starboard',
  );
}

test('she can fire from both ends of a stretch and from its best place, but not just before it', () => {
  const [stretch, another] = starboardStretches(15);
  assert(stretch);
  expect([stretch.target, another]).toEqual(['B', undefined]);
  const stoppedAt = (distance: number) => passing(15).order({ type: 'sail', ship: 'A', distance });
  for (const distance of [stretch.from, stretch.best, stretch.to])
    expect(stoppedAt(distance).fire('A', 'starboard', MISSES).salvo?.timing).toBe('opportunity');
  expect(stoppedAt(stretch.from - 0.1).refusal({ type: 'fire', ship: 'A', from: 'starboard' })).toBe(
    'no-target',
  );
});

test('an enemy that her guns never bear on gives no stretch', () => {
  expect(starboardStretches(60)).toEqual([]);
});

import { expect, test } from 'vitest';
import { blue, chart, red } from '../../../../../test/support/battle.js';
import { choicesOf } from './choices.js';
import { amended, EMPTY_DRAFT } from './draft.js';

test('the players’ own modifier goes to the picked shot alone, and is gone when another is picked', () => {
  const { battle } = chart([
    blue('A', 20, 20, { heading: 90 }),
    red('B', 20.5, 25, { heading: 90 }),
    red('C', 20.6, 15, { heading: 90 }),
  ]);
  const [first, second] = choicesOf(battle, EMPTY_DRAFT)!.offers;
  const picked = amended(EMPTY_DRAFT, { picked: first!.key });
  const draft = amended(picked, { shot: { aim: 'low', muskets: true, modifier: 2 } });
  const modified = choicesOf(battle, draft)!.offers.filter(({ order }) => order.modifier === 2);
  expect(modified.map(({ key }) => key)).toEqual([first!.key]);
  expect(modified[0]!.mean).toBeGreaterThan(first!.mean);
  expect(amended(draft, { picked: second!.key }).shot).toEqual(EMPTY_DRAFT.shot);
});

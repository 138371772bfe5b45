import { expect, test } from 'vitest';
import { blue, chart, FAR, red, STEADY_WIND, table } from '../../test/support/battle.js';

const anchored = { sails: 'anchored' } as const;

test('the wind is not diced in the first turn', () => {
  expect(chart([blue('A', 10, 10), FAR]).all('turnBegan')).toMatchObject([{ turn: 1, wind: 270, faces: [] }]);
});

test.each([
  [[1, 1], 315],
  [[1, 2], 315],
  [[2, 2], 0],
  [[4, 6], 0],
  [[5, 6], 45],
  [[6, 6], 45],
])('on %j a north wind comes to blow from %i°', (faces, wind) => {
  expect(table([blue('A', 0, 0), FAR], { wind: 0 }).order({ type: 'newTurn' }, faces).battle.wind).toBe(wind);
});

test('ships activate from windward to leeward, whatever their side', () => {
  const ships = [blue('A', 10, 30), red('B', 20, 10), blue('C', 30, 20)];
  expect(chart(ships).battle.order).toEqual(['A', 'B', 'C']);
  expect(chart(ships, { wind: 90 }).battle.order).toEqual(['C', 'B', 'A']);
  expect(chart(ships, { wind: 180 }).battle.order).toEqual(['B', 'C', 'A']);
});

test('the line touches a base, not its centre', () => {
  expect(chart([blue('A', 10, 10), red('B', 10.9, 50, { heading: 90 })]).battle.order).toEqual(['B', 'A']);
});

test('a tie goes to the higher die, and equal dice are rolled again', () => {
  const ships = [blue('A', 10, 10), red('B', 10, 40), red('C', 10, 70)];
  expect(chart(ships, {}, [2, 5, 3]).battle.order).toEqual(['B', 'C', 'A']);
  expect(chart(ships, {}, [4, 4, 6, 1, 2]).battle.order).toEqual(['C', 'B', 'A']);
});

test('the order is fixed as the turn starts, and made anew in the next', () => {
  const sea = chart([blue('A', 10, 10, { heading: 90 }), red('B', 12, 60, anchored)]);
  expect(sea.sail('A').sail('A').end('A').battle.order).toEqual(['A', 'B']);
  expect(sea.end('B', STEADY_WIND).battle).toMatchObject({ turn: 2, order: ['B', 'A'] });
});

test('an activation that leaves no choice passes by itself', () => {
  const sea = chart([blue('A', 10, 10, { sails: 'light' }), FAR])
    .sail('A')
    .turn('A', 10);
  expect(sea.awaited).toBe('activation Z');
});

import { expect, test } from 'vitest';
import { ahead, blue, chart, FAR, STEADY_WIND } from '../../test/support/battle.js';

test('she slips by a friend with no test, to the first clear spot past the leg’s end', () => {
  const sea = ahead({ side: 'blue' }).sail('A');
  expect(sea.types).toEqual(['slipped', 'sailed']);
  expect(sea.ship('A')).toMatchObject({ y: 18, points: 36, sails: 'battle' });
  expect(sea.sail('A').ship('A').y).toBe(23);
});

test('she slips by a struck ship with no test', () => {
  expect(ahead({ status: 'struck' }).sail('A').types).toEqual(['slipped', 'sailed']);
});

test('a sunk ship is not in her way', () => {
  expect(ahead({ status: 'sunk' }).sail('A').ship('A').y).toBe(15);
});

test.each([[[5, 1]], [[1, 5]], [[6, 6]]])(
  'against an enemy both test, and one pass is enough: %j',
  (faces) => {
    expect(ahead().sail('A', faces).ship('A')).toMatchObject({ y: 18, points: 36 });
  },
);

test('if both fail she stops at the touch, at light sails', () => {
  const sea = ahead().sail('A', [4, 4]);
  expect(sea.ship('A')).toMatchObject({ y: 12, sails: 'light' });
  expect(sea.refusal({ type: 'sail', ship: 'A' })).toBe('move-over');
});

test.each([
  ['T', 4],
  ['S', 8],
  ['M', 10],
  ['L', 12],
  ['XL', 14],
] as const)('each takes damage by the other’s size: %s does %i', (size, damage) => {
  const sea = ahead({ size }).sail('A', [1, 1]);
  expect([sea.ship('A').points, sea.ship('B').points]).toEqual([36 - damage, 26]);
});

test('a collision that takes a ship below her break value makes her test to strike', () => {
  expect(ahead({ points: 20 }).sail('A', [1, 1, 1]).ship('B').status).toBe('struck');
});

test('she slips by the ship that she last hit with no test', () => {
  const sea = ahead().sail('A', [1, 1]).end('A').end('B').end('B').end('A').end('Z', STEADY_WIND);
  expect(sea.sail('A').types).toEqual(['slipped', 'sailed']);
});

test('with no clear spot within one more leg she stops at the touch, unharmed', () => {
  const line = [15, 18.5].map((y, index) => blue(`F${index}`, 10.25 + index / 10, y));
  const sea = chart([blue('A', 10, 10), ...line, FAR]).sail('A');
  expect(sea.all('stopped')).toMatchObject([{ stop: 'blocked' }]);
  expect(sea.ship('A')).toMatchObject({ y: 12, points: 36, sails: 'light' });
});

test('the clear spot must be on the table', () => {
  const sea = chart([blue('A', 10, 10), blue('F', 10.25, 15), FAR], { height: 17 }).sail('A');
  expect(sea.all('stopped')).toMatchObject([{ stop: 'blocked' }]);
});

test('she cannot stop to fire on top of another base', () => {
  expect(ahead().refusal({ type: 'sail', ship: 'A', distance: 3 })).toBe('no-room');
});

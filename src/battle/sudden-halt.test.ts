import { expect, test } from 'vitest';
import { blue, chart, FAR, red, table } from '../../test/support/battle.js';

const rules = { 'halt.battle': 2, 'halt.full': 5 };

test.each([
  ['light', 36],
  ['battle', 34],
  ['full', 31],
])('a forced stop from %s sails leaves her %d points', (sails, points) => {
  expect(
    chart([blue('A', 10, 97, { sails }), FAR], { rules })
      .sail('A')
      .ship('A').points,
  ).toBe(points);
});

test('a grapple halts both ships, and one that is already grappled has no way on', () => {
  const sea = table(
    [blue('A', 0, 0), blue('F', 0, 0, { sails: 'light' }), red('B', 0, 0, { sails: 'full' })],
    { rules },
  );
  sea.order({ type: 'grapple', ship: 'A', at: 'B' }, [5]).order({ type: 'grapple', ship: 'F', at: 'B' }, [5]);
  expect(sea.battle.ships.map(({ points }) => points)).toEqual([34, 36, 31]);
});

test('a ship that the halt sinks rolls nothing for running aground', () => {
  const sea = table([blue('A', 0, 0, { points: 2 }), red('B', 0, 0)], { rules });
  expect(sea.order({ type: 'aground', ship: 'A' }).told()).toContain('from the sudden halt');
  expect(sea.ship('A').status).toBe('sunk');
});

test('by default it does no damage', () => {
  expect(chart([blue('A', 10, 97, { sails: 'full' }), FAR]).sail('A').types).not.toContain('damaged');
});

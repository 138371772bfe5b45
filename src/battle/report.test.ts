import { expect, test } from 'vitest';
import { blue, chart, FAR, red, table } from '../../test/support/battle.js';
import { recordedGame } from '../../test/support/fixtures.js';
import { reportOf, tracksOf } from './report.js';

test('the report has each ship’s damage, what the odds gave her, and her fate', () => {
  const { record } = chart([blue('A', 10, 10), red('B', 16, 15, { points: 13 }), FAR])
    .sail('A')
    .fire('A', 'starboard', [1, 10, 10, 10, 5, 2]).game;
  const [a, b] = reportOf(record);
  expect(a).toMatchObject({ shots: 1, dealt: 2, gunfire: 2, taken: 0, lost: null });
  // Half of 8 from the hits, and a tenth of 4 criticals that average 11/6.
  expect(a.expected).toBeCloseTo(4 + (0.4 * 11) / 6);
  expect(b).toMatchObject({ taken: 2, lost: { how: 'struck', turn: 1, cause: 'shot' } });
  expect(
    tracksOf(record)
      .get('A')
      .map(({ y }) => y),
  ).toEqual([10, 15]);
});

test('a fight counts as damage dealt, but not as gunfire', () => {
  expect(reportOf(recordedGame('won-by-boarding').record)).toMatchObject([
    { dealt: 24, gunfire: 10, taken: 26 },
    { dealt: 26, gunfire: 0, taken: 24 },
  ]);
});

test('so does a collision with an enemy, but not one with a friend', () => {
  const sea = table([blue('A', 0, 0), blue('F', 0, 0), red('B', 0, 0)]);
  const { record } = sea.order({ type: 'collide', ship: 'A', at: 'B' }, [1, 1]).game;
  expect(reportOf(record).map(({ dealt }) => dealt)).toEqual([10, 0, 10]);
  const ships = record.setup.ships.map((ship) => ({ ...ship, side: 'blue' }));
  expect(reportOf({ ...record, setup: { ...record.setup, ships } })[0]).toMatchObject({
    dealt: 0,
    taken: 10,
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, points } from '../../test/support/shapes.js';
import { tablesWithShots } from '../../test/support/tables.js';
import { seededDice } from '../dice/seeded.js';
import { ruleOn } from './ruling.js';

/** All of a ruling that does not say where on the table it happened. */
function essence(table, shot) {
  const ruling = ruleOn(table, shot, seededDice(1));
  if (!ruling.fired) return { ruling: { reason: ruling.reason }, range: ruling.range ?? 0 };
  const { plan, raking, targets, choice, odds, outcome, sunk } = ruling;
  const { range = 0, band, rake, sight, batteries, direct, lobbed, multiplier } = plan.salvo ?? {};
  const salvo = { band, rake, sight, batteries, direct, lobbed, multiplier };
  const ids = targets.map(({ target }) => target.id);
  return {
    ruling: { target: plan.target, salvo, flaw: raking?.flaw, ids, choice, odds, outcome, sunk },
    range,
  };
}

function expectSame(before, after) {
  expect(after.ruling).toEqual(before.ruling);
  expect(after.range).toBeCloseTo(before.range, 6);
}

function transformed(table, place, steer) {
  return {
    ...table,
    ships: table.ships.map((ship) => ({ ...ship, ...place(ship), heading: steer(ship.heading) })),
    islands: table.islands.map((island) => ({ ...island, ...place(island) })),
  };
}

test('a ruling does not change when the table is moved and turned', () => {
  const seen = new Set();
  const shifts = fc.oneof(points(100), points(900_000));
  fc.assert(
    fc.property(tablesWithShots, shifts, between(0, 360), ({ table, shots }, shift, angle) => {
      const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
      const place = ({ x, y }) => ({ x: shift.x + x * cos + y * sin, y: shift.y + y * cos - x * sin });
      const moved = transformed(table, place, (heading) => heading + angle);
      for (const shot of shots) {
        const before = essence(table, shot);
        expectSame(before, essence(moved, shot));
        seen.add(before.ruling.reason).add(before.ruling.salvo?.rake).add(before.ruling.salvo?.sight);
      }
    }),
    { numRuns: 150 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['hidden', 'not-nearest', 'out-of-range', 'partial', 'bow', 'stern']),
  );
});

test('a ruling does not change in a mirror, where port and starboard change places', () => {
  fc.assert(
    fc.property(tablesWithShots, ({ table, shots }) => {
      const mirrored = transformed(
        table,
        ({ x, y }) => ({ x: -x, y }),
        (heading) => -heading,
      );
      for (const shot of shots) {
        const from = { port: 'starboard', starboard: 'port' }[shot.from] ?? shot.from;
        const both = [essence(table, shot), essence(mirrored, { ...shot, from })];
        // A D8 counts clockwise in the mirror too, so there the odds are the same but one throw need not be.
        if (table.rules.scatter === 'target')
          for (const { ruling } of both) Object.assign(ruling, { outcome: null, sunk: null });
        expectSame(...both);
      }
    }),
  );
});

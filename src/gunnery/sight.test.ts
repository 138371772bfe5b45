import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flatBox, flatCrosses, flatPoint, flatSegment } from '../../test/support/shapes.js';
import { abeam, aim, enemy, firer, friend, refusal, scene } from '../../test/support/ships.js';
import { tables } from '../../test/support/tables.js';
import { baseOf } from '../rules/ship.js';
import { POSITIONS } from '../rules/terms.js';
import { fieldOf } from './field.js';
import { measure } from './measure.js';

const AT_B = { at: 'B' };

test('a target with every line blocked is hidden', () => {
  expect(refusal(scene([firer(), abeam(7), friend(4, 0)]), AT_B)).toBe('hidden');
});

test('a target with some lines blocked is partly visible', () => {
  expect(aim(scene([firer(), abeam(7), friend(4, 2)])).measure.sight).toBe('partial');
});

test('a line that only grazes a base is not blocked', () => {
  // The line to the corner at (7.5, 1.5) is at y = 0.75 where x = 4.
  const sight = (y) => aim(scene([firer(), abeam(7), friend(3.5, y)])).measure.sight;
  expect([2.25, 2.24].map(sight)).toEqual(['clear', 'partial']);
});

test('a ship beyond the target blocks nothing', () => {
  expect(aim(scene([firer(), abeam(4), friend(6, 0)])).measure.sight).toBe('clear');
});

test('a struck ship blocks sight; a sunk one does not', () => {
  const behind = (status) => refusal(scene([firer(), abeam(7), friend(4, 0, { status })]), AT_B);
  expect(['struck', 'sunk'].map(behind)).toEqual(['hidden', null]);
});

test('an island blocks sight', () => {
  expect(refusal(scene([firer(), abeam(7)], {}, [{ x: 4, y: 0, radius: 1.5 }]), AT_B)).toBe('hidden');
});

test('a fort sees, and is seen, over the land that she stands on, but over no other', () => {
  const ships = [firer(), enemy(8, 0, { class: 'martello-tower' })];
  const home = { x: 8, y: 0, radius: 3 };
  expect(aim(scene(ships, {}, [home])).measure.sight).toBe('clear');
  expect(aim(scene(ships, {}, [home]), { by: 'B', from: 'port' }).measure.sight).toBe('clear');
  expect(refusal(scene(ships, {}, [home, { x: 3, y: 0, radius: 1.5 }]), AT_B)).toBe('hidden');
});

test('only lobbed weapons fire at a hidden target', () => {
  const { salvo } = aim(scene([firer({ guns: '2H-1M' }), abeam(7), friend(4, 0)])).plan;
  expect(salvo.batteries).toEqual([{ weapon: 'mortar', dice: 1 }]);
});

test('sight can be switched off', () => {
  expect(aim(scene([firer(), abeam(7), friend(4, 0)], { sight: false })).plan.salvo.sight).toBe('clear');
});

test('every line of sight agrees with flatten-js', () => {
  const seen = new Set();
  fc.assert(
    fc.property(tables, (table) => {
      const [first, ...others] = table.ships;
      // flatten-js counts a graze as a crossing, so it is given bases that are a hair smaller.
      const inside = (ship) => {
        const base = baseOf(table.rules, ship);
        return flatBox({ ...base, halfLength: base.halfLength - 1e-5, halfBeam: base.halfBeam - 1e-5 });
      };
      for (const position of POSITIONS) {
        const field = fieldOf(table.rules, baseOf(table.rules, first), position);
        for (const target of others) {
          const found = measure(table, first, field, target);
          if (found === null || found.range < 1e-3) continue;
          seen.add(found.sight);
          expect(found.lines.map(({ to }) => to)).toEqual([found.nearest, ...found.part]);
          for (const { to, blockedBy } of found.lines) {
            const byShip = others.some(
              (ship) => ship !== target && flatCrosses(inside(ship), field.guns, to),
            );
            const byLand = table.islands.some(
              (land) => flatPoint(land).distanceTo(flatSegment(field.guns, to))[0] < land.radius,
            );
            expect(blockedBy !== null).toBe(byShip || byLand);
          }
        }
      }
    }),
  );
  expect(seen.size).toBe(3);
});

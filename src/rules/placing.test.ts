import { expect, test } from 'vitest';
import { enemy, firer, RULES, scene } from '../../test/support/ships.js';
import { isClear, misplacement } from './placing.js';
import { baseOf } from './ship.js';

const ISLAND = { x: 2, y: 0, radius: 2 };

test('bases may touch, but not overlap', () => {
  expect(misplacement(scene([firer(), enemy(1, 0)]))).toBeNull();
  expect(misplacement(scene([firer(), enemy(0.99, 0)]))).toEqual({ problem: 'overlap', index: 1, other: 0 });
});

test('a sunk ship takes no room; a struck one does', () => {
  expect(misplacement(scene([firer(), enemy(0, 0, { status: 'sunk' })]))).toBeNull();
  expect(misplacement(scene([firer(), enemy(0, 0, { status: 'struck' })]))?.problem).toBe('overlap');
});

test('two ships cannot share an id, whatever it is', () => {
  const ships = [firer({ id: '__proto__' }), enemy(5, 0), enemy(9, 0, { id: '__proto__' })];
  expect(misplacement(scene(ships))).toEqual({ problem: 'same-id', index: 2, other: 0 });
});

test('only a fort may stand on land', () => {
  expect(misplacement(scene([firer()], {}, [ISLAND]))).toEqual({ problem: 'aground', index: 0 });
  expect(misplacement(scene([firer({ class: 'martello-tower' })], {}, [ISLAND]))).toBeNull();
});

test('a spot is clear of other ships and of land, but never blocked by the ship herself', () => {
  const ship = firer({ x: -3 });
  const table = scene([ship, enemy(-6, 0)], {}, [ISLAND]);
  expect(
    [-3.2, -5.5, 0].map((x) => isClear(table, ship, baseOf(RULES, ship, { x, y: 0, heading: 0 }))),
  ).toEqual([true, false, false]);
});

import { expect, test } from 'vitest';
import { abeam, aim, enemy, firer, refusal, scene } from '../../test/support/ships.js';

const salvoAt = (range, changes) =>
  aim(scene([firer({ guns: '1L-1H-1C-1M-1R' }), abeam(range)], changes)).plan.salvo;

test('range runs from the middle of the face to the nearest point of the target', () => {
  expect(aim(scene([firer(), enemy(5, 2.5)])).measure.range).toBeCloseTo(Math.hypot(4, 1), 12);
});

test('a nearer point outside the field does not count', () => {
  const { nearest } = aim(scene([firer(), enemy(3, 2, { heading: 120 })])).measure;
  expect(nearest.y).toBeCloseTo(1.5, 9);
});

test.each([
  [0, 'point-blank'],
  [3, 'point-blank'],
  [3.001, 'effective'],
  [10, 'effective'],
  [10.001, 'long'],
])('%d UD is %s', (range, band) => {
  expect(salvoAt(range).band).toBe(band);
});

test.each([
  ['carronade', 8],
  ['light', 14],
  ['heavy', 20],
])('a %s gun reaches exactly %i UD, and the others fire without it', (weapon, reach) => {
  expect(salvoAt(reach).batteries).toContainEqual({ weapon, dice: 1 });
  expect(salvoAt(reach + 0.001).batteries).not.toContainEqual({ weapon, dice: 1 });
});

test.each(['1M', '1R'])('%s reaches exactly 22 UD', (guns) => {
  expect([22, 22.001].map((range) => refusal(scene([firer({ guns }), abeam(range)]), { at: 'B' }))).toEqual([
    null,
    'out-of-range',
  ]);
});

test('a lobbed weapon does not fire inside its least range', () => {
  const fires = (range) =>
    salvoAt(range, { 'weapons.mortar.leastRange': 5 }).batteries.some(({ weapon }) => weapon === 'mortar');
  expect([4.999, 5].map(fires)).toEqual([false, true]);
});

import { expect, test } from 'vitest';
import { SHIP_CLASSES, shipClass } from './classes.js';
import { formatGuns, gunCount } from './guns.js';
import { MOUNTS } from './terms.js';

test('every class has an id and a name of its own', () => {
  expect(new Set(SHIP_CLASSES.map(({ id }) => id)).size).toBe(SHIP_CLASSES.length);
  expect(new Set(SHIP_CLASSES.map(({ name }) => name)).size).toBe(SHIP_CLASSES.length);
});

test('only the fireship is unarmed', () => {
  const unarmed = SHIP_CLASSES.filter(({ guns }) => MOUNTS.every((mount) => gunCount(guns[mount]) === 0));
  expect(unarmed.map(({ id }) => id)).toEqual(['fireship']);
});

test('every class breaks before it sinks, and only forts cannot move', () => {
  for (const each of SHIP_CLASSES) {
    expect(each.break).toBeLessThan(each.points);
    expect(each.knots === 0).toBe(each.kind === 'fort');
  }
});

test('a tower’s guns serve any one face', () => {
  const { guns } = shipClass('martello-tower');
  expect([guns.oneFace, ...MOUNTS.map((mount) => formatGuns(guns[mount]))]).toEqual([
    true,
    '3H-3L',
    '3H-3L',
    '3H-3L',
  ]);
});

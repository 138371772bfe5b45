import { expect, test } from 'vitest';
import { abeam, fire, firer, friend, scene } from '../../test/support/ships.js';

const row = (aim, face) => {
  const [{ effect, damage }] = fire(scene([firer({ guns: '1H' }), abeam(5)]), [1, face], { aim }).outcome
    .criticals;
  return `${effect} ${damage}`;
};
const FACES = [1, 2, 3, 4, 5, 6];

test('aiming low has its table', () => {
  expect(FACES.map((face) => row('low', face))).toEqual([
    'holed 2',
    'holed 2',
    'crew 1',
    'rudder 1',
    'fire 1',
    'shattered 4',
  ]);
});

test('aiming high has its table', () => {
  expect(FACES.map((face) => row('high', face))).toEqual([
    'rigging 1',
    'rigging 1',
    'sails 1',
    'sails 1',
    'crew 1',
    'mast 3',
  ]);
});

test('in one salvo, guns use the table for their aim and shells always the high one', () => {
  const { criticals } = fire(scene([firer({ guns: '1H-1M' }), abeam(5)]), [1, 1, 3, 6, 6]).outcome;
  expect(criticals.map(({ effect }) => effect)).toEqual(['shattered', 'mast']);
});

test('grappled ships suffer no criticals', () => {
  const table = scene([
    firer({ guns: '1H' }),
    abeam(5, { grappled: ['F'] }),
    friend(7, 0, { grappled: ['B'] }),
  ]);
  expect(fire(table, [1]).outcome).toMatchObject({ hits: 1, criticals: [] });
});

import { expect, test } from 'vitest';
import { enemy, firer, friend, guns, RULES, ship } from '../../test/support/ships.js';
import { formatGuns } from './guns.js';
import { grappleOf, isBroken, isEnemy, makeShip, onTable, sailsOf } from './ship.js';
import { STATUSES } from './terms.js';

const make = (spec) => makeShip(RULES, { id: 'A', side: 'blue', ...spec });

test('a ship has her class’s figures, a regular crew and battle sails', () => {
  expect(make({ class: 'brig', heading: -90 })).toMatchObject({
    size: 'S',
    points: 20,
    break: 7,
    crew: 'regular',
    sails: 'battle',
    heading: 270,
  });
});

test('a damaged ship keeps her class’s full points and break value', () => {
  expect(make({ class: 'brig', points: 5 })).toMatchObject({ points: 5, fullPoints: 20, break: 7 });
});

test('with no class, she breaks at a third of her points, rounded up', () => {
  expect(make({ size: 'S', points: 10 }).break).toBe(4);
});

test('with no class, she needs a size and points', () => {
  expect(() => make({ size: 'S' })).toThrow(RangeError);
});

test('guns that are not given stay as her class has them', () => {
  const { bow, broadside } = make({ class: '5th-rate', guns: { bow: guns('1M') } }).guns;
  expect([bow, broadside].map(formatGuns)).toEqual(['1M', '2H-1L-1C']);
});

test('upgrades add to her class’s guns and points, but not to figures that the player gives', () => {
  const upgrades = ['overGunned', 'moreCarronades', 'sturdy'];
  const refitted = make({ class: '5th-rate', upgrades });
  expect([formatGuns(refitted.guns.broadside), refitted.points]).toEqual(['3H-2L-2C', 56]);
  const given = make({ class: '5th-rate', upgrades, points: 30, guns: { broadside: guns('1H') } });
  expect([formatGuns(given.guns.broadside), given.points]).toEqual(['1H', 30]);
});

test('forts and grappled ships count as anchored', () => {
  expect(sailsOf(make({ class: 'martello-tower', sails: 'full' }))).toBe('anchored');
  expect(sailsOf(firer({ sails: 'full', grappled: ['B'] }))).toBe('anchored');
});

test('she is broken below her break value, not at it', () => {
  expect([12, 11].map((points) => isBroken(firer({ points })))).toEqual([false, true]);
});

test('a ship that has struck stays on the table, but is no enemy', () => {
  expect(STATUSES.filter((status) => onTable(enemy(5, 0, { status })))).toEqual(['fighting', 'struck']);
  expect(STATUSES.filter((status) => isEnemy(firer(), enemy(5, 0, { status })))).toEqual(['fighting']);
});

test('a grapple takes in every ship on the chain', () => {
  const ships = [
    firer({ grappled: ['B'] }),
    enemy(2, 0, { grappled: ['A', 'F'] }),
    friend(4, 0, { grappled: ['B'] }),
    ship('C', 'red'),
  ];
  expect(grappleOf(ships, ships[0]).map(({ id }) => id)).toEqual(['A', 'B', 'F']);
});

import { describe, expect, test } from 'vitest';
import { club, GIFTED, giftOf } from '../../test/support/abilities.js';
import { blue, chart, FAR, red } from '../../test/support/battle.js';
import { playActivation, playOut } from '../../test/support/captains.js';
import { loadOf } from '../rules/ammunition.js';
import { basesWithin } from '../rules/placing.js';
import { shipById } from '../rules/ship.js';
import { expertCaptain } from './expert.js';
import { Survey } from './expert/survey.js';
import { WEIGHTS } from './expert/weights.js';
import { plainCaptain } from './plain.js';

const expert = expertCaptain();
const plain = plainCaptain();
const anchored = { sails: 'anchored' };
const AMMUNITION = { rules: { 'ammunition.enabled': true } };
const first = (ships, terms = {}, captain = expert) => playActivation(chart(ships, terms).battle, captain);
const orders = ({ given }) => given.map(({ order }) => order);
const types = (played) => orders(played).map(({ type }) => type);
const after = ({ battle }, id = 'A') => shipById(battle.ships, id);

function worthAt(range, a, b, terms) {
  const { battle } = chart([a, b], terms);
  const [firer, target] = battle.ships;
  const values = new Survey(battle, firer, WEIGHTS).valuesOf(firer, target);
  return values.worth('starboard', range, 'none', 'planned', 'clear');
}

describe('the worth of a shot', () => {
  test.each([
    ['{ toHit: 2 }', GIFTED, {}, 1],
    ['{ save: 4 }', {}, GIFTED, -1],
    ['{ halve: true }', {}, GIFTED, -1],
  ])('counts %s', (effect, a, b, sign) => {
    const worth = (ours, theirs) =>
      worthAt(6, blue('A', 40, 40, ours), red('B', 48, 40, theirs), { ruleset: giftOf(effect) });
    expect(Math.sign(worth(a, b) - worth({}, {}))).toBe(sign);
  });

  test('ends at the range of what is loaded', () => {
    const ship = { ...blue('A', 40, 40), loads: [{ position: 'starboard', now: 'double', next: 'double' }] };
    expect(worthAt(7.5, ship, red('B', 48, 40), AMMUNITION)).toBeGreaterThan(0);
    expect(worthAt(8.5, ship, red('B', 48, 40), AMMUNITION)).toBe(0);
  });
});

describe('ammunition', () => {
  const ruleset = club('ammunition:\n  bar: { name: Bar, weapons: [light, heavy], range: 10, damage: 3 }');
  const near = [blue('A', 40, 40, { rudderJammed: true }), red('B', 48, 58, anchored)];

  test('the expert loads the side that will bear, and plain keeps to ball', () => {
    const ship = after(first(near, { ruleset }));
    expect(loadOf(ship, 'starboard').next).toBe('bar');
    expect(types(first(near, { ruleset }, plain))).not.toContain('load');
  });

  test('she goes back to ball when no enemy will be near', () => {
    const loads = [{ position: 'port', now: 'bar', next: 'bar' }];
    expect(after(first([{ ...blue('A', 10, 40), loads }, FAR], { ruleset })).loads).toMatchObject([
      { next: 'ball' },
    ]);
  });
});

test.each([
  ['{ reroll: test, uses: 1, per: turn }', true],
  ['{ reroll: test, uses: 1, per: game }', false],
])('a failed tack is rolled again with %s: %s', (effect, again) => {
  const sea = chart([blue('A', 40, 40, { ...GIFTED, heading: 270 }), FAR], { ruleset: giftOf(effect) });
  expect(expert.order(sea.sail('A', [1]).battle)).toMatchObject({ type: 'luck', again });
});

test('she takes a repair that costs no shooting', () => {
  const { battle } = chart([blue('A', 40, 40, GIFTED), red('B', 47, 50)], {
    ruleset: giftOf('{ freeRepair: true }'),
  });
  const ships = battle.ships.map((ship) => ({ ...ship, points: 30 }));
  const played = playActivation({ ...battle, ships }, expert);
  expect(orders(played)[0]).toMatchObject({ type: 'repair', free: true });
});

test('she rows to an enemy in the wind’s eye, and sails to one downwind', () => {
  const towards = (heading, x) =>
    first([blue('A', 50, 50, { abilities: ['oars'], heading }), red('B', x, 50, anchored)], {
      wind: 270,
    });
  const turnOfA = ({ battle }) => playOut(battle, expert, 'test', ({ before }) => before.turn > 1);
  expect(after(turnOfA(towards(270, 5))).rowing).toBe(true);
  expect(after(towards(90, 95)).rowing).toBe(false);
});

describe('a shoal', () => {
  const terms = { shoals: [{ x: 40, y: 53, radius: 1.5 }] };
  const ships = (a = {}) => [blue('A', 40, 40, a), red('B', 41, 95, anchored)];
  const track = (played) => [after(played).x, after(played).y];

  test.each([
    ['the expert', expert],
    ['plain', plain],
  ])('%s goes round it, unless she has shallow draft', (_, captain) => {
    const played = first(ships(), terms, captain);
    expect(played.given.flatMap(({ events }) => events).filter(({ test }) => test)).toEqual([]);
    expect(track(played)).not.toEqual(track(first(ships(), {}, captain)));
    const shallow = ships({ abilities: ['shallow-draft'] });
    expect(track(first(shallow, terms, captain))).toEqual(track(first(shallow, {}, captain)));
  });
});

test('she ends her move clear of a burning ship', () => {
  const [ship, enemy] = [blue('A', 40, 40), red('B', 41, 95)];
  const { x, y, heading } = after(first([ship, enemy]));
  const endsNear = (burning) => {
    const friend = blue('F', x + 4, y, { heading, burning, ...anchored });
    const played = first([ship, friend, enemy], { rules: { 'fire.spreadRange': 3.5 } });
    return basesWithin(played.battle.rules, after(played), after(played, 'F'), 3.5);
  };
  expect([endsNear(false), endsNear(true)]).toEqual([true, false]);
});

test('she boards a prize that is within reach where her move ends', () => {
  const ships = [blue('A', 40, 40, { rudderJammed: true }), blue('P', 41.8, 50), red('B', 42, 95)];
  const { battle } = chart(ships);
  const struck = battle.ships.map((ship) =>
    ship.id === 'P' ? { ...ship, status: 'struck', prizeOf: 'red' } : ship,
  );
  expect(orders(playActivation({ ...battle, ships: struck }, expert))).toContainEqual({
    type: 'retake',
    ship: 'A',
    at: 'P',
  });
});

test.each([
  ['the expert', expert],
  ['plain', plain],
])('%s sails on while no enemy is on the table', (_, captain) => {
  const { battle } = chart([blue('A', 40, 40), FAR], {
    rules: { 'leaving.enabled': true, ...AMMUNITION.rules },
  });
  const ships = battle.ships.map((ship) => (ship.id === 'Z' ? { ...ship, status: 'away', backIn: 3 } : ship));
  expect(types(playActivation({ ...battle, ships }, captain))).toContain('sail');
});

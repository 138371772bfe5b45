import { describe, expect, test } from 'vitest';
import { blue, chart, FAR, red } from '../../test/support/battle.js';
import { playActivation, playOut } from '../../test/support/captains.js';
import { mustTack } from '../battle/tacking.js';
import { plainCaptain, sitterCaptain } from './plain.js';

const plain = plainCaptain();
const anchored = { sails: 'anchored' };
const first = (ships, terms) => playActivation(chart(ships, terms).battle, plain);

describe('plain', () => {
  test.each([
    ['anchored', 'light'],
    ['light', 'battle'],
    ['full', 'battle'],
  ])('goes from %s to %s sails', (from, to) => {
    expect(plain.order(chart([blue('A', 20, 50, { sails: from }), FAR]).battle)).toMatchObject({ sails: to });
  });

  test('steers for the nearest enemy', () => {
    const { battle, given } = first([blue('A', 20, 20), red('B', 50, 55, anchored), FAR]);
    expect(battle.ships[0].heading).toBe(45);
    expect(given[1].why).toEqual({ code: 'close', at: 'B' });
  });

  test('turns to bring a broadside to bear, and fires it', () => {
    const { given } = first([blue('A', 20, 20), red('B', 26, 29, anchored)]);
    expect(given.slice(1, 3)).toMatchObject([
      { order: { type: 'turn', degrees: -34 }, why: { code: 'bear' } },
      { order: { type: 'fire', from: 'starboard', at: 'B' } },
    ]);
  });

  test('fires before her first leg, and replies, whenever she can', () => {
    const sea = chart([blue('A', 20, 20, { sails: 'battle' }), red('B', 26, 20, anchored)]);
    expect(plain.order(sea.battle)).toMatchObject({ type: 'fire', from: 'starboard' });
    const moved = chart([blue('A', 20, 10), red('B', 26, 20)])
      .sail('A')
      .sail('A')
      .end('A');
    expect(plain.choose(moved.battle)).toMatchObject({
      order: { ship: 'B', from: 'port' },
      why: { code: 'reply' },
    });
  });

  test('keeps off the wind’s eye, land and the edge, even with the enemy beyond them', () => {
    const terms = { width: 60, height: 60, lastTurn: 12, islands: [{ x: 30, y: 30, radius: 5 }] };
    const fort = red('B', 2, 30, { class: 'shore-gun-emplacement', guns: '-', points: 500 });
    const { given } = playOut(chart([blue('A', 55, 30, { heading: 225 }), fort], terms).battle, plain);
    const turns = given.filter(({ order }) => order.type === 'turn');
    expect(turns.length).toBeGreaterThan(4);
    expect(
      turns.filter(
        ({ after }) => mustTack(after, after.ships[0]) && after.move?.ship === 'A' && after.move.legs > 0,
      ),
    ).toEqual([]);
    expect(
      given.flatMap(({ events }) => events).filter(({ stop }) => stop === 'land' || stop === 'edge'),
    ).toEqual([]);
  });

  test('takes the goal’s ship off by her edge', () => {
    const { battle } = chart([blue('A', 20, 70, { heading: 90 }), FAR], {
      goal: { ship: 'A', edge: 'north' },
    });
    expect(playOut(battle, plain).battle.result).toMatchObject({ winner: 'blue', ending: 'goal' });
  });
});

test('sitter takes in sail until she is anchored, and fires from there', () => {
  const { battle } = chart([blue('A', 20, 20), red('B', 35, 25, anchored)], { lastTurn: 3 });
  const hers = playOut(battle, sitterCaptain()).given.filter(({ order }) => order.ship === 'A');
  expect(hers.flatMap(({ order }) => order.sails ?? [])).toEqual(['light', 'anchored']);
  expect(hers.filter(({ order }) => order.type === 'sail')).toHaveLength(1);
  expect(hers.some(({ order }) => order.type === 'fire')).toBe(true);
});

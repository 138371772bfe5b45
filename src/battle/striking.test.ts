import { expect, test } from 'vitest';
import { at, blue, chart, FAR, red, table } from '../../test/support/battle.js';

const hit = (points: number, faces: number[]) =>
  table([blue('A', 0, 0, { guns: '1L' }), red('B', 0, 0, { points }), FAR]).fire('A', 'port', faces, at('B'));

test('she tests when her points fall below her break value, not when they reach it', () => {
  expect(hit(13, [2]).tests).toEqual([]);
  expect(hit(12, [2, 5]).tests).toEqual(['B strike passed']);
});

test('more damage to a ship already below it calls for no test', () => {
  expect(hit(11, [2]).tests).toEqual([]);
});

test('she tests again at each activation while she stays below it', () => {
  const ships = [blue('A', 10, 10, { points: 11 }), blue('F', 50, 50), FAR];
  expect(chart(ships, {}, [5]).awaited).toBe('activation A');
  expect(chart(ships, {}, [4]).awaited).toBe('activation F');
});

test('a critical on the crew counts against the test that its own shot causes', () => {
  expect(hit(12, [1, 3]).ship('B')).toMatchObject({ status: 'struck', shaken: false });
});

test('a ship that sinks takes no test and no lasting effect', () => {
  expect(hit(2, [1, 5]).types).toEqual(['shot', 'damaged', 'sunk']);
});

test('a struck ship does nothing and is no target', () => {
  const sea = hit(12, [2, 1]);
  expect(sea.refusal({ type: 'activate', ship: 'B' })).toBe('not-fighting');
  expect(sea.refusal({ type: 'fire', ship: 'A', from: 'starboard', ...at('B') })).toBe('not-an-enemy');
});

test('a struck ship blocks sight, and takes no damage from a shell that falls on her', () => {
  const between = (guns: string) =>
    chart([blue('A', 10, 10, { guns }), red('S', 14, 10, { status: 'struck' }), red('B', 18, 10)]);
  expect(between('1L').refusal({ type: 'fire', ship: 'A', from: 'starboard', at: 'B' })).toBe('hidden');
  expect(between('1M').fire('A', 'starboard', [4]).ship('S').points).toBe(36);
});

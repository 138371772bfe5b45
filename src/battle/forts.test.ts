import { expect, test } from 'vitest';
import { at, blue, chart, red, table } from '../../test/support/battle.js';

/** One heavy gun, on whichever face bears. */
const fort = blue('A', 10, 10, { class: 'shore-gun-emplacement' });
const ships = [fort, red('B', 14, 10), red('C', 11.5, 18)];

test('a fort never moves, turns or sets sails', () => {
  const sea = chart(ships, { rules: { 'sailing.anchoredTurn': true } });
  expect(sea.refusal({ type: 'sail', ship: 'A' })).toBe('never-moves');
  expect(sea.refusal({ type: 'turn', ship: 'A', degrees: 5 })).toBe('never-moves');
  expect(sea.refusal({ type: 'sails', ship: 'A', sails: 'light' })).toBe('never-moves');
});

test('a fort neither grapples nor is grappled', () => {
  expect(table(ships).refusal({ type: 'grapple', ship: 'A', at: 'B' })).toBe('cannot-grapple');
  expect(table(ships).refusal({ type: 'grapple', ship: 'B', at: 'A' })).toBe('cannot-grapple');
});

test('a fort counts as anchored, as firer and as target', () => {
  expect(table(ships).fire('A', 'bow', [10], at('B')).told()).toContain('Firer anchored +1');
  expect(table(ships).fire('B', 'bow', [10], at('A')).told()).toContain('Target anchored +1');
});

test('its guns fire once a turn, from any one face', () => {
  expect(chart(ships).refusal({ type: 'fire', ship: 'A', from: 'bow' })).toBeNull();
  const sea = chart(ships).fire('A', 'starboard', [10]);
  expect(sea.refusal({ type: 'fire', ship: 'A', from: 'bow' })).toBe('already-fired');
});

test('it has no rudder or mast to lose, but it can burn', () => {
  const hit = (aim: 'low' | 'high', row: number) =>
    table(ships).fire('B', 'bow', [1, row], { ...at('A'), aim });
  expect([hit('low', 4), hit('high', 6)].flatMap((sea) => sea.all('suffered'))).toEqual([]);
  expect(hit('low', 5).ship('A').burning).toBe(true);
});

test('a fort with nothing to do is not asked', () => {
  expect(chart([fort, red('B', 90, 90)]).awaited).toBe('activation B');
});

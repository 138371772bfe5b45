import { expect, test } from 'vitest';
import { blue, chart, FAR, red, table } from '../../test/support/battle.js';
import type { Correction } from './orders.js';

const begun = () => chart([blue('A', 10, 10), red('B', 30, 10), FAR]);
const fix = (ship: string, changes: Correction) => ({ type: 'correct', ship, changes }) as const;

test('the umpire sets any ship’s points, effects and place, at any time, and it is logged', () => {
  const changes = { points: 20, x: 40, heading: 90, burning: true };
  const sea = begun().order(fix('B', changes));
  expect(sea.ship('B')).toMatchObject(changes);
  expect(sea.told()).toBe(
    'The umpire corrects B: ship points 20; 40 UD from the west edge; heading 90°; burning.',
  );
  expect(sea.awaited).toBe('activation A');
});

test('points above her full points raise them, and they can be put back', () => {
  const sea = begun().order(fix('B', { points: 166 }));
  expect(sea.ship('B').fullPoints).toBe(166);
  expect(sea.order(fix('B', { points: 16, fullPoints: 36 })).ship('B')).toMatchObject({
    points: 16,
    fullPoints: 36,
  });
  expect(sea.told()).toBe('The umpire corrects B: ship points 16; full points 36.');
  expect(sea.order(fix('B', { fullPoints: 10 })).ship('B').fullPoints).toBe(16);
});

test('a correction causes no test to strike', () => {
  expect(begun().order(fix('B', { points: 1 })).types).toEqual(['corrected']);
});

test('no points is sunk, and points given to a sunk ship refloat her', () => {
  const sea = begun().order(fix('B', { points: 0 }));
  expect(sea.ship('B').status).toBe('sunk');
  expect(sea.order(fix('B', { points: 5 })).ship('B').status).toBe('fighting');
});

test.each([{ points: -1 }, { points: 1.5 }, { break: NaN }, { x: Infinity }])('%o is refused', (changes) => {
  expect(begun().refusal(fix('B', changes))).toBe('bad-value');
});

test('a ship cannot be put on another, or off the table', () => {
  expect(begun().refusal(fix('B', { x: 10.5 }))).toBe('no-room');
  expect(begun().refusal(fix('B', { x: 101 }))).toBe('no-room');
});

test('the active ship sails the rest of her leg from where she is put', () => {
  const sea = begun()
    .order({ type: 'sail', ship: 'A', distance: 2 })
    .order(fix('A', { x: 20, y: 50, heading: 90 }));
  expect(sea.sail('A').ship('A')).toMatchObject({ x: 23, y: 50 });
});

test('taking the active ship out of the fight ends her activation', () => {
  const sea = chart([blue('A', 10, 10), blue('F', 50, 50), FAR]).order(fix('A', { status: 'struck' }));
  expect(sea.awaited).toBe('activation F');
});

test('putting a fire out by hand takes back the question of it', () => {
  const sea = chart([blue('A', 10, 10, { burning: true }), FAR]);
  expect(sea.order(fix('A', { burning: false })).awaited).toBe('activation A');
});

test('the umpire can cut a grapple', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0)]).order({ type: 'grapple', ship: 'A', at: 'B' }, [6]);
  expect(sea.order({ ...fix('B', {}), release: true }).ship('A').grappled).toEqual([]);
});

test('the umpire sets the wind to one of its eight points, and the turn up to the last', () => {
  expect(begun().order({ type: 'adjust', wind: 45, turn: 3 }).battle).toMatchObject({ wind: 45, turn: 3 });
  expect(begun().refusal({ type: 'adjust', wind: 10 })).toBe('bad-value');
  expect(begun().refusal({ type: 'adjust', turn: 31 })).toBe('bad-value');
});

test('the umpire can stop the battle and count the score', () => {
  const sea = begun()
    .order(fix('B', { points: 30 }))
    .order({ type: 'finish' });
  expect(sea.battle.result).toMatchObject({ winner: 'blue', ending: 'score' });
});

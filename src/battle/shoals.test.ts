import { expect, test } from 'vitest';
import { blue, chart, FAR, MISSES, red, table } from '../../test/support/battle.js';

/** A's bow touches it after 2.5 UD, and she is clear again after 9.5. */
const SHOAL = { x: 10, y: 16, radius: 2 };
const nearing = (sketch = {}, shoals = [SHOAL], others = []) =>
  chart([blue('A', 10, 10, sketch), ...others, FAR], { shoals });

test('a leg that enters a shoal takes a test, and one that starts on it takes none', () => {
  const sea = nearing().sail('A', [5]);
  expect(sea.tests).toEqual(['A shoal passed']);
  expect(sea.sail('A').ship('A').y).toBe(20);
});

test('a failure is running aground at its edge', () => {
  const sea = nearing().sail('A', [4, 3]);
  expect(sea.ship('A')).toMatchObject({ y: 12.5, points: 33, sails: 'light' });
  expect(sea.battle.move.stop).toBe('land');
});

test('a ship that lies at its edge tests again', () => {
  expect(nearing({ y: 12.501 }).sail('A', [5]).tests).toEqual(['A shoal passed']);
});

test('shoals that overlap take one test, and a leg sailed in two parts takes no more', () => {
  const sea = nearing({}, [SHOAL, { ...SHOAL, y: 17 }]).order({ type: 'sail', ship: 'A', distance: 3 }, [5]);
  expect(sea.sail('A').tests).toEqual([]);
});

test('she meets shoals and ships in the order in which they lie', () => {
  const enemyAt = (y) => nearing({}, [SHOAL], [red('B', 10.25, y, { sails: 'anchored' })]);
  expect(enemyAt(17).sail('A', [1, 1]).tests).toEqual(['A shoal failed']);
  expect(enemyAt(14).sail('A', [1, 1]).tests).toEqual(['A collision failed', 'B collision failed']);
});

test('shallow draft ignores them', () => {
  expect(
    nearing({ abilities: ['shallow-draft'] })
      .sail('A')
      .ship('A').y,
  ).toBe(15);
});

test('they do not block sight', () => {
  const sea = chart([blue('A', 10, 10), red('B', 16, 10)], { shoals: [{ x: 13, y: 10, radius: 2 }] });
  expect(sea.fire('A', 'starboard', MISSES).salvo.sight).toBe('clear');
});

test('at a real table the players order the test', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0, { abilities: ['shallow-draft'] })]);
  expect(sea.order({ type: 'test', ship: 'A', purpose: 'shoal' }, [4, 3]).ship('A').points).toBe(33);
  expect(sea.refusal({ type: 'test', ship: 'B', purpose: 'shoal' })).toBe('shallow-draft');
});

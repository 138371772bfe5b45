import { expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { at, blue, chart, FAR, red, table } from '../../test/support/battle.js';

const duel = (terms = {}, b = {}) => table([blue('A', 0, 0), red('B', 0, 0, b)], terms);

test('a shot takes the players’ modifier and dice, and the log says whose they are', () => {
  const sea = duel().fire('A', 'bow', [5, 4], { ...at('B'), modifier: -1, extraDice: '1H' });
  expect(sea.ship('B').points).toBe(34);
  expect(sea.told()).toMatch(/The players’ own: 1H more\.\n[^]*The players’ own −1/);
});

test('a shot’s modifier is not for the test to strike, which has its own', () => {
  const status = (more) =>
    duel({}, { points: 12 })
      .fire('A', 'bow', [2, 4], { ...at('B'), ...more })
      .ship('B').status;
  expect([status({ modifier: 1 }), status({ strikeModifier: 1 })]).toEqual(['struck', 'fighting']);
});

test.each([
  [{ type: 'test', purpose: 'plain' }, 'plain'],
  [{ type: 'grapple', at: 'B' }, 'grapple'],
] as const)('the test of %j takes it', (order, purpose) => {
  expect(duel().order({ ...order, ship: 'A', modifier: 2 }, [3]).tests).toEqual([`A ${purpose} passed`]);
});

test('so does a tack on the chart', () => {
  const sea = chart([blue('A', 50, 50, { heading: 270 }), FAR]).order(
    { type: 'sail', ship: 'A', modifier: 1 },
    [4],
  );
  expect(sea.tests).toEqual(['A tack passed']);
});

test('a fight takes one for each ship', () => {
  const sea = duel().order({ type: 'grapple', ship: 'A', at: 'B' }, [6]);
  sea.order({ type: 'fight', ship: 'A', at: 'B', modifier: 2, enemyModifier: -1 }, [10, 10, 10, 10, 10, 10]);
  expect(sea.all('fought')[0].melees.map(({ number }) => number)).toEqual([7, 4]);
});

test('a further row of the to-hit table counts when it is switched on', () => {
  const sea = duel({ ruleset: club('toHitRows.smoke: { name: Through smoke, value: -2 }') });
  expect(sea.fire('A', 'bow', [10], { ...at('B'), switches: ['smoke'] }).told()).toContain(
    'Through smoke −2',
  );
});

test.each([
  { modifier: 21 },
  { modifier: 0.5 },
  { extraDice: '1X' },
  { extraDice: '101H' },
  { switches: ['fog'] },
])('%j is refused', (more) => {
  expect(duel().refusal({ type: 'fire', ship: 'A', from: 'bow', ...at('B'), ...more })).toBe('bad-value');
});

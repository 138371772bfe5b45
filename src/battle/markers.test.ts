import { expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { at, blue, chart, FAR, red, table } from '../../test/support/battle.js';

test('an entangled ship cannot move until she passes a test as she activates', () => {
  const begun = (face) => chart([blue('A', 10, 10, { markers: ['entangled'] }), FAR], {}, [face]);
  expect(begun(4).refusal({ type: 'sail', ship: 'A' })).toBe('banned');
  expect(begun(5).sail('A').ship('A')).toMatchObject({ y: 15, markers: [] });
});

test('a club’s row of criticals has a name, dice and a marker, which may last one activation', () => {
  const ruleset = club(`
markers.smoke: { name: Smoke, until: turn, toHit: -2 }
criticals.low.5: { name: Powder flash, damage: D6+1, marker: smoke }`);
  const sea = table([blue('A', 0, 0), red('B', 0, 0)], { ruleset }).fire('A', 'bow', [1, 5, 4], at('B'));
  expect(sea.ship('B')).toMatchObject({ points: 30, markers: ['smoke'], burning: false });
  expect(sea.told()).toContain('Powder flash, 5 damage. She gets the marker “Smoke”.');
  expect(sea.told()).toContain('−2 to hit; until her next activation ends.');
  expect(sea.order({ type: 'activate', ship: 'B' }).fire('B', 'bow', [10], at('A')).salvo.direct.number).toBe(
    3,
  );
  expect(sea.end('B').ship('B').markers).toEqual([]);
});

test('players put a marker on and take it off', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0)]);
  const mark = (marker, on) => ({ type: 'mark', ship: 'A', marker, on }) as const;
  expect([true, false].map((on) => sea.order(mark('entangled', on)).ship('A').markers)).toEqual([
    ['entangled'],
    [],
  ]);
  expect(sea.refusal(mark('tangled', true))).toBe('bad-value');
});

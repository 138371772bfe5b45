import { expect, test } from 'vitest';
import { at, blue, chart, FAR, MISSES, red, table } from '../../test/support/battle.js';
import { aimOrder } from './shooting.js';

const OARS = { abilities: ['oars'] };
const row = (on = true) => ({ type: 'oars', ship: 'A', on }) as const;
const numberToHit = (sketch) => {
  const { battle } = table([blue('A', 0, 0, sketch), red('B', 0, 0)]);
  return aimOrder(battle, { type: 'fire', ship: 'A', from: 'port', ...at('B') }).plan.salvo.direct.number;
};

test('under oars she sails two legs into the wind’s eye with no test, whatever its strength', () => {
  const sea = chart([blue('A', 50, 10, { ...OARS, heading: 270, sails: 'anchored' }), FAR], {
    rules: { 'windStrength.enabled': true },
    windStrength: 'light',
  });
  expect(sea.order(row()).sail('A').sail('A').ship('A').x).toBe(40);
  expect(sea.refusal({ type: 'sail', ship: 'A' })).toBe('move-over');
});

test('a change either way costs her shooting, and is her change of sails', () => {
  for (const rowing of [false, true]) {
    const sea = chart([blue('A', 10, 10, { ...OARS, rowing }), FAR]).order(row(!rowing));
    expect(sea.ship('A')).toMatchObject({ rowing: !rowing, ceasedFire: true, sails: 'battle' });
    expect(sea.refusal(row(rowing))).toBe('too-late');
  }
});

test('she shoots at −2 under oars', () => {
  expect(numberToHit({ ...OARS, rowing: true })).toBe(numberToHit(OARS) - 2);
});

test('a galley suffers neither', () => {
  const galley = { abilities: ['galley'] };
  expect(numberToHit({ ...galley, rowing: true })).toBe(numberToHit(galley));
  expect(
    chart([blue('A', 10, 10, galley), FAR])
      .order(row())
      .ship('A').ceasedFire,
  ).toBe(false);
});

test('a forced stop leaves her under oars, with no sails to set', () => {
  const sea = chart([blue('A', 10, 97, { ...OARS, rowing: true }), FAR]);
  expect(sea.refusal({ type: 'sails', ship: 'A', sails: 'full' })).toBe('under-oars');
  expect(sea.sail('A').ship('A')).toMatchObject({ rowing: true, sails: 'battle', y: 100 });
});

test('she cannot change without oars, with the rule off, or once she has fired', () => {
  expect(chart([blue('A', 10, 10), FAR]).refusal(row())).toBe('no-oars');
  const ships = [blue('A', 0, 0, OARS), red('B', 0, 0)];
  expect(table(ships, { rules: { 'oars.enabled': false } }).refusal(row())).toBe('rule-off');
  expect(table(ships).fire('A', 'port', MISSES, at('B')).refusal(row())).toBe('has-fired');
  expect(table(ships).order(row()).told('pt')).toContain('A passa a remos.');
});

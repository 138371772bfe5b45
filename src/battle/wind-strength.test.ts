import { expect, test } from 'vitest';
import { at, blue, chart, FAR, MISSES, red, STEADY_WIND, table } from '../../test/support/battle.js';

const rules = { 'windStrength.enabled': true };
const SHIPS = [blue('A', 10, 10), red('B', 50, 50)];

test('it is diced with the direction, and moves one step at most', () => {
  const sea = table(SHIPS, { rules });
  const after = (face) => sea.order({ type: 'newTurn' }, [...STEADY_WIND, face]).battle.windStrength;
  expect([2, 6, 6, 5, 1, 1, 1].map(after)).toEqual([
    'moderate',
    'strong',
    'strong',
    'strong',
    'moderate',
    'light',
    'light',
  ]);
  expect(sea.told()).toContain('Light airs in this turn.');
});

test.each([
  ['light', 14],
  ['moderate', 15],
  ['strong', 16],
])('in a %s wind her leg ends at %d', (windStrength, y) => {
  expect(
    chart([blue('A', 10, 10), FAR], { rules, windStrength })
      .sail('A')
      .ship('A').y,
  ).toBe(y);
});

test('a strong wind, which the umpire may set, gives −1 to hit', () => {
  const sea = table(SHIPS, { rules }).order({ type: 'adjust', strength: 'strong' });
  expect(sea.fire('A', 'port', MISSES, at('B')).salvo.direct.number).toBe(4);
});

test('with the rule off it is not diced, and does nothing', () => {
  const sea = table(SHIPS, { windStrength: 'strong' }).order({ type: 'newTurn' }, STEADY_WIND);
  expect(sea.fire('A', 'port', MISSES, at('B')).salvo.direct.number).toBe(5);
  expect(sea.refusal({ type: 'adjust', strength: 'light' })).toBe('rule-off');
});

import { expect, test } from 'vitest';
import { blue, chart, FAR, red, STEADY_WIND, table } from '../../test/support/battle.js';

const rules = { 'leaving.enabled': true };
const SAIL_OFF = { type: 'sailOff', ship: 'A' } as const;
const gone = () =>
  chart([blue('A', 10, 97), FAR], { rules })
    .sail('A')
    .order(SAIL_OFF);

test('she misses one turn, and comes back there on the opposite heading; her side has not lost', () => {
  const sea = gone().end('Z', STEADY_WIND);
  expect(sea.battle).toMatchObject({ turn: 2, order: ['Z'], result: null });
  expect(sea.end('Z', STEADY_WIND).ship('A')).toMatchObject({
    status: 'fighting',
    x: 10,
    y: 100,
    heading: 180,
  });
  expect(sea.awaited).toBe('activation A');
});

test('if her place is taken, she comes back beside it', () => {
  const sea = gone().end('Z', STEADY_WIND);
  sea.order({ type: 'correct', ship: 'Z', changes: { x: 9.75, y: 99 } });
  expect(sea.end('Z', STEADY_WIND).ship('A')).toMatchObject({ x: 11, y: 100 });
});

test('a ship that is away at the end counts only for her damage', () => {
  expect(gone().order({ type: 'finish' }).battle.result).toMatchObject({ winner: null, ending: 'score' });
});

test('she sails off only at the edge, and only with the rule on', () => {
  expect(chart([blue('A', 10, 10), FAR], { rules }).refusal(SAIL_OFF)).toBe('not-at-edge');
  expect(
    chart([blue('A', 10, 97), FAR])
      .sail('A')
      .refusal(SAIL_OFF),
  ).toBe('rule-off');
});

test('at a real table the players say when', () => {
  const sea = table([blue('A', 0, 0), red('B', 0, 0)], { rules }).order(SAIL_OFF);
  expect(sea.order({ type: 'newTurn' }, STEADY_WIND).ship('A').status).toBe('away');
  expect(sea.order({ type: 'newTurn' }, STEADY_WIND).told()).toContain('A comes back');
});

import { expect, test } from 'vitest';
import { blue, chart, FAR, gameOf, red, table } from '../../test/support/battle.js';
import { playActivation, playOut } from '../../test/support/captains.js';
import { adviceFor } from './advice.js';
import { expertCaptain } from './expert.js';

const expert = expertCaptain();
const ships = [blue('A', 40, 40), red('B', 47, 50, { heading: 90, sails: 'anchored', points: 500 })];

test('tells the orders, poses and shots of the whole activation, as the expert then plays it', () => {
  const { battle } = chart(ships);
  const advice = adviceFor(battle);
  const { given } = playActivation(battle, expert);
  expect(advice.steps.slice(0, given.length)).toMatchObject(
    given.map(
      ({
        order,
        after: {
          ships: [{ x, y, heading }],
        },
      }) => ({ order, pose: { x, y, heading } }),
    ),
  );
  const expected = given.flatMap(({ events }) => events.flatMap((event) => event.expected ?? []));
  expect(advice.damage).toBeCloseTo(expected.reduce((sum, each) => sum + each));
  expect(advice).toMatchObject({ ship: 'A', why: { code: 'stern-rake', at: 'B' } });
  expect(structuredClone(advice)).toEqual(advice);
});

test('starts with the expert’s own order at every decision', () => {
  const { battle } = chart([blue('A', 40, 50, { burning: true }), red('B', 48, 55), red('C', 50, 45)], {
    lastTurn: 3,
  });
  for (const { before, order } of playOut(battle, expert).given)
    expect(adviceFor(before).steps[0].order).toEqual(order);
});

test('there is none before the battle begins, or at a real table', () => {
  expect(adviceFor(gameOf(ships).battle)).toBeNull();
  expect(adviceFor(table([blue('A', 0, 0), FAR]).battle)).toBeNull();
});

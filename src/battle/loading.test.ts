import { describe, expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { at, blue, chart, MISSES, red, STEADY_WIND, table } from '../../test/support/battle.js';

const ON = { rules: { 'ammunition.enabled': true } } as const;
const duel = (a = {}, terms = ON) => table([blue('A', 0, 0, a), red('B', 0, 0)], terms);
const firing = (ammunition, measured = {}) => ({ ...at('B', measured), ammunition });
const order = (ammunition, measured = {}) =>
  ({ type: 'fire', ship: 'A', from: 'port', ...firing(ammunition, measured) }) as const;

describe('at a real table', () => {
  test('the choice is off by default, but ball is always allowed', () => {
    expect(['chain', 'ball'].map((id) => duel({}, {}).refusal(order(id)))).toEqual(['rule-off', null]);
  });

  test('chain aims high, is a critical on 2, and leaves the carronades silent', () => {
    const sea = duel().fire('A', 'port', [2, 3, 4, 1], firing('chain'));
    expect([sea.salvo.direct.number, sea.ship('B').points]).toEqual([3, 32]);
    expect(sea.told('pt')).toContain('Munição: Bala encadeada.');
    expect(duel().refusal(order('chain', { range: 10.5 }))).toBe('out-of-range');
  });

  test('grape does 1 a hit, and shakes her crew', () => {
    expect(duel().fire('A', 'port', [10, 2, 10, 2], firing('grape')).ship('B')).toMatchObject({
      points: 34,
      shaken: true,
    });
    expect(duel().fire('A', 'port', MISSES, firing('grape')).ship('B').shaken).toBe(false);
  });

  test('double does 1 more at −1, and at point blank has the modifier but no doubling', () => {
    const sea = duel().fire('A', 'port', [6, 6, 7, 7], firing('double', { range: 2 }));
    expect([sea.salvo.direct.number, sea.ship('B').points]).toEqual([6, 31]);
  });

  test('only a fort has red-hot shot, whose criticals start a fire', () => {
    expect(duel().refusal(order('red-hot'))).toBe('wrong-ammunition');
    expect(duel({ kind: 'fort' }).fire('A', 'bow', [1, 1], firing('red-hot')).ship('B').burning).toBe(true);
  });

  test('a club’s own switches the choice on, and its damage is multiplied by a rake', () => {
    const ruleset = club('ammunition.bar: { name: Bar shot, weapons: [heavy], damage: 1, toHit: -1 }');
    const sea = duel({}, { ruleset }).fire('A', 'port', [4, 5], firing('bar', { rake: 'stern' }));
    expect(sea.ship('B').points).toBe(27);
    expect(sea.told()).toContain('Bar shot −1');
  });
});

test('on the chart a load counts from the next turn, and stays', () => {
  const anchored = { sails: 'anchored' } as const;
  const sea = chart([blue('A', 10, 10, anchored), red('B', 16, 10, { ...anchored, guns: '-' })], ON);
  const nextTurn = () => sea.end('B', STEADY_WIND);
  const chain = { from: 'starboard', ammunition: 'chain' } as const;
  sea.order({ type: 'load', ship: 'A', ...chain });
  expect(sea.refusal({ type: 'fire', ship: 'A', ...chain })).toBe('not-loaded');
  expect(sea.fire('A', 'starboard', MISSES).salvo.ammunition).toBeUndefined();
  for (let turn = 2; turn <= 3; turn++) {
    nextTurn();
    expect(sea.fire('A', 'starboard', [10, 10, 10]).salvo.ammunition).toBe('chain');
  }
});

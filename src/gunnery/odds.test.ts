import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectBruteForce, resultOf, sum } from '../../test/support/brute-force.js';
import { abeam, aim, enemy, firer, friend, scene } from '../../test/support/ships.js';
import { chancesOf } from '../dice/distribution.js';
import { seededDice } from '../dice/seeded.js';
import { meanDamage, oddsOf } from './odds.js';
import { rollShot } from './roll.js';
import { runs } from '../../test/support/wide.js';

// Stern-on at point blank, where the faces 3 to 5 of a missed shell fall on her.
const CLOSE = enemy(4, 0, { heading: 90, points: 9, break: 4 });
const ALL = ['masterGunner', 'sharpshooters', 'lucky'];
const MUSKETS = { muskets: true };
const ALONE = { from: undefined, at: 'B' };

test.each([
  ['three kinds of gun', { guns: '1L-1H-1C' }, {}, {}],
  ['multipliers as a product', { guns: '2H' }, { stacking: 'product' }, { aim: 'high' }],
  ['guns, a mortar and muskets', { guns: '1H-1M' }, {}, MUSKETS],
  ['a mortar and a rocket', { guns: '1M-1R' }, { 'weapons.rocket.damageDie': 4 }, {}],
  ['shells that cannot hit', { guns: '2M' }, { 'toHit.base': 0 }, {}],
  ['shells scattered from the target', { guns: '2M' }, { scatter: 'target', 'toHit.base': 3 }, {}],
  ['a Master Gunner', { guns: '1H-1M', upgrades: ['masterGunner'] }, {}, {}],
  ['muskets alone', {}, {}, ALONE],
  ['lucky Sharpshooters alone', { upgrades: ALL }, {}, ALONE],
  ['a shaken crew', { guns: '1H', shaken: true, upgrades: ALL }, {}, MUSKETS],
  ['a Lucky ship', { guns: '1H-1L-1M', upgrades: ['lucky'] }, {}, {}],
  ['every upgrade at once', { guns: '1M', upgrades: ALL }, { scatter: 'target', 'toHit.base': 3 }, MUSKETS],
])('the odds of %s equal brute force', (_, sketch, changes, shot) => {
  expectBruteForce(scene([firer(sketch), CLOSE, friend(8, 0)], changes), shot);
});

test('the odds of any small pool, under any rules, equal brute force', () => {
  const changes = fc.record({
    'toHit.base': fc.nat(10),
    criticalOn: fc.nat(3),
    scatter: fc.constantFrom('firer', 'target'),
    'weapons.light.damage': fc.nat(2),
    'criticals.low.3.damage': fc.nat(5),
    'muskets.damage': fc.nat(4),
    'skill.regular': fc.nat(7),
  });
  const sketches = fc.record({
    guns: fc.constantFrom('1L', '1H', '1C', '1M', '1R'),
    upgrades: fc.subarray(ALL),
  });
  const targets = fc.record({
    x: fc.integer({ min: 2, max: 9 }),
    heading: fc.constantFrom(0, 90, 270),
    points: fc.integer({ min: 1, max: 12 }),
    break: fc.nat(6),
  });
  fc.assert(
    fc.property(changes, sketches, targets, fc.boolean(), (rules, sketch, target, muskets) => {
      expectBruteForce(scene([firer(sketch), enemy(0, 0, target)], rules), { muskets });
    }),
    { numRuns: runs(60) },
  );
});

test('the fraction of seeded rolls agrees with the odds', () => {
  const target = { ...CLOSE, points: 36, break: 12 };
  const table = scene([firer({ guns: '3H-2L-1C-2M', upgrades: ['masterGunner', 'sharpshooters'] }), target]);
  const { plan } = aim(table, { muskets: true, aim: 'high' });
  const odds = oddsOf(table.rules, plan, target);
  const dice = seededDice('odds');
  const results = Array.from({ length: 30_000 }, () => resultOf(plan, rollShot(table.rules, plan, dice)));
  const expectNear = (counts, chance) => {
    const expected = chance * results.length;
    const deviation = Math.sqrt(expected * (1 - chance));
    expect(Math.abs(results.filter(counts).length - expected)).toBeLessThan(4 * deviation + 2);
  };
  chancesOf(odds.damage).forEach((chance, value) => expectNear(({ damage }) => damage === value, chance));
  expectNear(({ hit }) => hit, odds.hit);
  expectNear(({ critical }) => critical, odds.critical);
  expectNear(({ damage }) => damage > 24, odds.broken);
  expectNear(({ damage }) => damage >= 36, odds.sink);
});

test('a hundred dice stay exact', () => {
  const target = abeam(5, { points: 600 });
  const table = scene([firer({ guns: '100H' }), target]);
  const odds = oddsOf(table.rules, aim(table).plan, target);
  const { weights, total } = odds.damage;
  expect(sum(weights)).toBe(total);
  // Half of the faces miss; one way in 60 is a 1 and then the 6 that shatters.
  expect([weights[0] * 2n ** 100n, weights[600] * 60n ** 100n]).toEqual([total, total]);
  expect(odds.mean).toBeCloseTo(100 * (0.5 * 2 + (0.1 * 11) / 6), 11);
  expect(odds.sink * 60 ** 100).toBeCloseTo(1, 11);
  expect(odds.hit).toBeLessThan(1);
});

test('a hundred mixed dice with every second throw still sum to exactly 1', () => {
  const table = scene([firer({ guns: '30H-30C-40M', upgrades: ALL }), CLOSE], { scatter: 'target' });
  const { plan } = aim(table, MUSKETS);
  const odds = oddsOf(table.rules, plan, CLOSE);
  expect(sum(odds.damage.weights)).toBe(odds.damage.total);
  expect(odds.rerollBelow).toBe(Math.ceil(meanDamage(table.rules, plan)));
  expect(odds.mean).toBeGreaterThan(meanDamage(table.rules, plan));
});

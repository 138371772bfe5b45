import { expect, test } from 'vitest';
import { narratorOf } from '../../../test/support/narrator.js';
import { abeam, enemy, fire, firer, friend, scene } from '../../../test/support/ships.js';
import { explainDamage, explainResult } from './damage.js';

const STERN_ON = enemy(4, 0, { heading: 90 });

function steps(table, faces, shot = {}) {
  const { plan, outcome } = fire(table, faces, shot);
  return explainDamage(narratorOf(table), plan, outcome, shot.muskets);
}
const texts = (...args) => steps(...args).map(({ text }) => text);

test('damage is told in the rules’ order, with running totals and standings', () => {
  const table = scene([firer({ guns: '2H-1L-3M', upgrades: ['sharpshooters'] }), STERN_ON, friend(8, 0)]);
  const told = steps(table, [9, 1, 3, 2, 8, 0, 4, 5, 5, 2, 6], { muskets: true });
  expect(told.map(({ text, total, standing }) => [text, total, standing])).toEqual([
    ['Light guns: no hits.', 0, null],
    ['Heavy guns: 2 hits × 2 = 4.', 4, 'assumed'],
    ['Point blank ×2 and stern rake ×3; only the highest counts: 4 × 3 = 12.', 12, 'reported'],
    ['Mortars: a shell hits for 4.', 16, 'club'],
    ['Mortars: a shell misses and falls on F, 8 UD from A, for 5.', 16, 'club'],
    ['Mortars: a shell misses and falls harmlessly, 10 UD from A.', 16, 'club'],
    ['Critical at the hull: fire on board, 1 damage. She is burning.', 17, 'assumed'],
    [
      'Skill test for the muskets: needs 5 or more; rolls 2, then 6 (Sharpshooters), and passes. They do 3 damage.',
      20,
      'assumed',
    ],
  ]);
  expect(told.map(({ dice }) => dice.map(({ face }) => face).join(' '))).toEqual([
    '9',
    '1 3',
    '',
    '2 4',
    '8 5',
    '0',
    '5',
    '2 6',
  ]);
  expect(told[1].dice.map(({ result }) => result)).toEqual(['critical', 'hit']);
});

test('a product shows each factor, and is no surer than the least sure', () => {
  const table = scene([firer({ guns: '1C' }), enemy(4, 0, { heading: 270 })], { stacking: 'product' });
  expect(steps(table, [2])[1]).toMatchObject({
    text: 'Point blank ×2 and bow rake ×2: 3 × 2 × 2 = 12.',
    standing: 'assumed',
  });
});

test('with no hits, there is nothing to multiply', () => {
  expect(texts(scene([firer({ guns: '1C' }), STERN_ON]), [9])).toEqual(['Carronades: no hits.']);
});

test('a second throw shows the first', () => {
  const [first, second] = steps(
    scene([firer({ guns: '2H', upgrades: ['masterGunner'] }), abeam(5)]),
    [9, 2, 3],
  );
  expect(first).toMatchObject({
    text: 'Heavy guns: 1 miss is rolled again (Master Gunner).',
    dice: [{ face: '9' }, { face: '2' }],
  });
  expect(second).toMatchObject({ total: 4, dice: [{ face: '3' }, { face: '2' }] });
});

test('muskets that hold fire say why', () => {
  const held = (range, changes) =>
    texts(scene([firer({ guns: '1H' }), abeam(range)], changes), [9], { muskets: true })[1];
  expect(held(5)).toBe('The muskets hold fire: B is beyond their 3 UD.');
  expect(held(1, { 'muskets.enabled': false })).toBe('The muskets hold fire: these rules leave them out.');
});

test('with fires switched off, a critical does not leave her burning', () => {
  expect(texts(scene([firer({ guns: '1H' }), abeam(5)], { 'fire.enabled': false }), [1, 5])[1]).not.toMatch(
    /burning/,
  );
});

test('the result names every ship that suffered, the target first', () => {
  const table = scene([firer({ guns: '1M' }), abeam(15), friend(7, 0, { points: 2 })]);
  const { plan, outcome, sunk } = fire(table, [7, 2]);
  expect(explainResult(narratorOf(table), plan, outcome, sunk)).toBe(
    'B takes no damage; F takes 2 damage and sinks.',
  );
});

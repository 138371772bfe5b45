import { expect, test } from 'vitest';
import { narratorOf } from '../../../test/support/narrator.js';
import { abeam, enemy, firer, friend, scene } from '../../../test/support/ships.js';
import { aimShot } from '../../gunnery/aim.js';
import { explainRefusal } from './refusal.js';

function why(ships, order, changes, language) {
  const table = scene(ships, changes);
  const shot = { by: 'A', from: 'starboard', at: 'B', ...order };
  return explainRefusal(narratorOf(table, language), aimShot(table, shot), shot, ships);
}
const MUSKETS = { from: undefined };

test.each([
  ['A cannot fire at herself.', [firer()], { at: 'A' }],
  ['F is on the same side as A.', [firer(), friend(5, 0)], { at: 'F' }],
  ['B is no longer fighting.', [firer(), abeam(5, { status: 'struck' })], {}],
  ['A has no stern guns.', [firer(), abeam(5)], { from: 'stern' }],
  ['Name a position to fire, or a target for the muskets.', [firer()], { from: undefined, at: undefined }],
  ['A has no enemy to fire at in her starboard field, which reaches 20 UD.', [firer()], { at: undefined }],
  ['B is outside the port field of A.', [firer(), abeam(5)], { from: 'port' }],
  ['B is 4.2 UD away; muskets reach 3 UD.', [firer(), abeam(4.2)], MUSKETS],
  ['B is 3.004 UD away; muskets reach 3 UD.', [firer(), abeam(3.004)], MUSKETS],
  ['B is 20.001 UD away; heavy guns reach 20 UD.', [firer(), abeam(20.001)], {}],
  ['B is hidden by F.', [firer(), abeam(7), friend(4, 0)], {}],
  [
    'B is 7.02 UD away, but C is nearer, at 4.12 UD; only a veteran crew may choose.',
    [firer(), enemy(8, -2), enemy(5, 2.5, { id: 'C' })],
    {},
  ],
])('%s', (text, ships, order) => {
  expect(why(ships, order)).toBe(text);
});

test('a target may be too far for some weapons and too near for others', () => {
  expect(why([firer({ guns: '1C-1M' }), abeam(9)], {}, { 'weapons.mortar.leastRange': 12 })).toBe(
    'B is 9 UD away; carronades reach 8 UD; mortars need at least 12 UD.',
  );
});

test('the figures are those of the rules in force', () => {
  expect(why([firer(), abeam(4.2)], MUSKETS, { 'muskets.range': 3.5 }, 'pt')).toBe(
    'B está a 4,2 UD; os mosquetes alcançam 3,5 UD.',
  );
  expect(why([firer(), abeam(1)], MUSKETS, { 'muskets.enabled': false })).toBe(
    'Muskets are switched off in these rules.',
  );
});

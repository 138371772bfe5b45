import { expect, test } from 'vitest';
import { abeam, enemy, firer, friend, refusal, scene } from '../../test/support/ships.js';
import { aimShot } from './aim.js';

test.each([
  ['not-an-enemy', 'no-guns', [firer({ guns: '-' }), friend(5, 0)], 'F'],
  ['no-guns', 'no-target', [firer({ guns: '-' })], undefined],
  ['no-target', 'out-of-range', [firer(), abeam(30)], undefined],
  ['out-of-arc', 'out-of-range', [firer(), enemy(-30, 0)], 'B'],
  ['out-of-range', 'hidden', [firer(), abeam(30), friend(4, 0)], 'B'],
  ['hidden', 'not-nearest', [firer(), abeam(9), abeam(3, { id: 'C' })], 'B'],
])('%s is given before %s', (reason, _, ships, at) => {
  expect(refusal(scene(ships), { at })).toBe(reason);
});

test('a ship is not her own enemy', () => {
  expect(refusal(scene([firer()]), { at: 'A' })).toBe('not-an-enemy');
});

test('a refusal for range carries the figure', () => {
  expect(aimShot(scene([firer(), abeam(21)]), { by: 'A', from: 'starboard', at: 'B' })).toMatchObject({
    range: 21,
  });
});

test('with neither a position nor a target, there is no target', () => {
  expect(refusal(scene([firer(), abeam(1)]), { from: undefined })).toBe('no-target');
});

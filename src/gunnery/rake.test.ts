import { expect, test } from 'vitest';
import { abeam, aim, enemy, firer, scene } from '../../test/support/ships.js';

const raking = (target, changes, shot) => aim(scene([firer(), target], changes), shot).raking;

test('a target bow-on is raked from the bow, and stern-on from the stern', () => {
  expect([270, 90].map((heading) => raking(enemy(6, 0, { heading })).rake)).toEqual(['bow', 'stern']);
  expect(raking(enemy(-6, 0, { heading: 90 }), {}, { from: 'port' }).rake).toBe('bow');
});

test('a target side-on is not raked', () => {
  expect(raking(abeam(5))).toMatchObject({ rake: 'none', flaw: 'side-on' });
});

test('her corners may lie on the edge of the field, but not outside it', () => {
  expect(raking(enemy(6, 1, { heading: 90 })).rake).toBe('stern');
  const out = raking(enemy(6, 1.001, { heading: 90 }));
  expect([out.rake, out.flaw, out.outside.length]).toEqual(['none', 'not-wholly-inside', 2]);
});

test('both her sides, extended, must meet the firing face', () => {
  expect(raking(enemy(6, 0, { heading: 80 })).rake).toBe('stern');
  const slanted = raking(enemy(6, 0, { heading: 78 }));
  expect([slanted.flaw, slanted.lane.map(({ meetsFace }) => meetsFace).sort()]).toEqual([
    'lane-misses',
    [false, true],
  ]);
});

test('in a field that opens, she may lie off the beam if she points at the face', () => {
  expect(raking(enemy(8.5, 2, { heading: 76 }), { 'arcs.broadside': 60 }).rake).toBe('stern');
  expect(raking(enemy(8.5, 2, { heading: 90 }), { 'arcs.broadside': 60 }).flaw).toBe('lane-misses');
});

test('only broadsides rake', () => {
  expect(raking(enemy(0, 6), {}, { from: 'bow' })).toMatchObject({ rake: 'none', flaw: 'not-a-broadside' });
});

import { describe, expect, test } from 'vitest';
import { blue, chart, MISSES, passing, red, STEADY_WIND } from '../../test/support/battle.js';

describe('the club’s six examples', () => {
  test('1: she sails both legs and fires a planned shot; he has no field on her and does not reply', () => {
    const sea = passing(20, { heading: 90 }).sail('A').sail('A').fire('A', 'starboard', MISSES);
    expect(sea.salvo?.timing).toBe('planned');
    expect(sea.end('A').awaited).toBe('activation B');
  });

  test('2: she sails both legs and fires a planned shot; he has her in his field and replies', () => {
    const sea = passing(20).sail('A').sail('A').fire('A', 'starboard', MISSES);
    expect(sea.salvo?.timing).toBe('planned');
    expect(sea.end('A').awaited).toBe('reply B');
    expect(sea.fire('B', 'port', MISSES).salvo?.timing).toBe('opportunity');
    expect(sea.all('shot')).toMatchObject([{ reply: true, plan: { target: 'A' } }]);
  });

  test('3: she fires an opportunity shot before her first leg and ends outside his field; no reply', () => {
    const sea = passing(10).fire('A', 'starboard', MISSES);
    expect(sea.salvo?.timing).toBe('opportunity');
    expect(sea.awaited).toBe('activation A');
    expect(sea.sail('A').sail('A').end('A').awaited).toBe('activation B');
  });

  test('4: she fires a planned shot between her legs and ends outside his field; no reply', () => {
    const sea = passing(15).sail('A').fire('A', 'starboard', MISSES);
    expect(sea.salvo?.timing).toBe('planned');
    expect(sea.awaited).toBe('activation A');
    expect(sea.sail('A').end('A').awaited).toBe('activation B');
  });

  test('5: she fires a planned shot between her legs and ends inside his field; he replies', () => {
    const sea = passing(17.5).sail('A').fire('A', 'starboard', MISSES);
    expect(sea.salvo?.timing).toBe('planned');
    expect(sea.sail('A').end('A').awaited).toBe('reply B');
    expect(sea.fire('B', 'port', MISSES).salvo?.timing).toBe('opportunity');
  });

  test('6: she fires an opportunity shot part-way along a leg and goes on to the mark; no reply', () => {
    const sea = passing(16.5).sail('A').order({ type: 'sail', ship: 'A', distance: 1.5 });
    expect(sea.fire('A', 'starboard', MISSES).salvo?.timing).toBe('opportunity');
    expect(sea.sail('A').ship('A')).toMatchObject({ x: 10, y: 20 });
    expect(sea.end('A').awaited).toBe('activation B');
  });
});

describe('her own shots', () => {
  test('a shot after she turns at a leg’s end is still planned', () => {
    expect(passing(15).sail('A').turn('A', 5).fire('A', 'starboard', MISSES).salvo?.timing).toBe('planned');
  });

  test('an anchored ship’s shots in her own activation are planned', () => {
    expect(passing(10, {}, { sails: 'anchored' }).fire('A', 'starboard', MISSES).salvo?.timing).toBe(
      'planned',
    );
  });

  test('each position fires once a turn, and is loaded again in the next', () => {
    const sea = passing(10).fire('A', 'starboard', MISSES).sail('A');
    expect(sea.refusal({ type: 'fire', ship: 'A', from: 'starboard' })).toBe('already-fired');
    expect(sea.sail('A').end('A').end('B', STEADY_WIND).ship('A').fired).toEqual([]);
  });

  test('muskets fire once a turn, with no penalty before the first leg', () => {
    const sea = chart([blue('A', 10, 10), red('B', 13, 10)]).fire('A', undefined, [5], { at: 'B' });
    expect(sea.ship('B').points).toBe(33);
    expect(sea.refusal({ type: 'fire', ship: 'A', at: 'B' })).toBe('already-fired');
    expect(sea.refusal({ type: 'fire', ship: 'A', from: 'starboard', muskets: true })).toBe('already-fired');
  });

  test('muskets that hold fire, out of reach of the guns’ target, stay loaded', () => {
    expect(passing(10).fire('A', 'starboard', MISSES, { muskets: true }).ship('A').fired).toEqual([
      'starboard',
    ]);
  });

  test('no one else fires during her move', () => {
    expect(passing(15).sail('A').refusal({ type: 'fire', ship: 'B', from: 'port' })).toBe('not-awaited');
  });
});

import { describe, expect, test } from 'vitest';
import { blue, chart, MISSES, red, STEADY_WIND } from '../../test/support/battle.js';
import type { Sketch } from '../../test/support/ships.js';

/** A sails north from y = 10, by legs that end at 15 and 20. B lies at anchor 5 UD off her starboard side. */
const passing = (y: number, b: Sketch = {}, a: Sketch = {}) =>
  chart([blue('A', 10, 10, a), red('B', 16, y, { sails: 'anchored', ...b })]);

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

describe('replies', () => {
  /** One heavy hit takes B from 13 points to 11, below her break value. */
  const ONE_HIT = [10, 2, 10, 10];
  const broadside = (points: number, more: number[]) =>
    chart([blue('A', 10, 10), red('B', 16, 20, { sails: 'anchored', points }), red('C', 90, 90)])
      .sail('A')
      .sail('A')
      .fire('A', 'starboard', [...ONE_HIT, ...more]);

  test('a ship shot below her break value tests before she may reply', () => {
    const sea = broadside(13, [5]);
    expect(sea.tests).toEqual(['B strike passed']);
    expect(sea.end('A').awaited).toBe('reply B');
  });

  test('a ship that strikes does not reply', () => {
    const sea = broadside(13, [4]).end('A');
    expect(sea.ship('B').status).toBe('struck');
    expect(sea.awaited).toBe('activation C');
  });

  test('a ship that sinks does not reply', () => {
    const sea = broadside(2, []).end('A');
    expect(sea.ship('B').status).toBe('sunk');
    expect(sea.awaited).toBe('activation C');
  });

  test('a position that replied cannot fire again that turn', () => {
    const sea = passing(20).sail('A').sail('A').end('A').fire('B', 'port', MISSES);
    expect(sea.awaited).toBe('activation B');
    expect(sea.refusal({ type: 'fire', ship: 'B', from: 'port' })).toBe('already-fired');
  });

  test('he may reply whether or not she fired, and keeps his guns loaded if he declines', () => {
    const sea = passing(20).sail('A').sail('A').end('A');
    expect(sea.awaited).toBe('reply B');
    expect(sea.end('B').fire('B', 'port', MISSES).salvo?.timing).toBe('planned');
  });

  test('an anchored ship’s activation invites replies too', () => {
    expect(passing(10, {}, { sails: 'anchored' }).end('A').awaited).toBe('reply B');
  });

  test('replies come in the order of activation, not of the list', () => {
    const sea = chart([blue('A', 10, 10), red('C', 16, 20), red('B', 11.5, 27, { heading: 90 })]);
    expect(sea.sail('A').sail('A').end('A').awaited).toBe('reply B');
    expect(sea.end('B').awaited).toBe('reply C');
    expect(sea.end('C').awaited).toBe('activation B');
  });

  test('he replies only at the ship that moved, and only if she is his nearest target', () => {
    const nearer = blue('F', 13, 21.8);
    const ships = (crew: Sketch['crew']) => [blue('A', 10, 10), nearer, red('B', 16, 19.5, { crew })];
    const moved = (crew: Sketch['crew']) => chart(ships(crew)).sail('A').sail('A').end('A');
    expect(moved('regular').awaited).toBe('activation F');
    const veterans = moved('veteran');
    expect(veterans.refusal({ type: 'fire', ship: 'B', from: 'port', at: 'F' })).toBe('reply-at-mover');
    expect(veterans.fire('B', 'port', [3, ...MISSES]).all('shot')[0]?.plan.target).toBe('F');
  });

  test('muskets reply within their reach, whatever the arc', () => {
    const sea = chart([blue('A', 10, 10), red('B', 13, 24)])
      .sail('A')
      .sail('A')
      .end('A');
    expect(sea.awaited).toBe('reply B');
    expect(sea.fire('B', undefined, [6]).ship('A').points).toBe(33);
  });

  test('a reply that cannot hit is not offered', () => {
    const sea = passing(20, { sails: 'full', crew: 'inexperienced' });
    expect(sea.sail('A').sail('A').end('A').awaited).toBe('activation B');
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeFleetShip } from '../../../rules/fleet-ship.js';
import { EMPTY_FLEET } from '../../../rules/fleet.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { withoutShip, withShipAt } from './edits.js';
import { followShip, withoutRemoved, withRemoved } from './ship-places.js';

/** A letter is a ship's name; a small one is that ship with a veteran crew. */
const ships = (names: string) =>
  [...names].map((name) =>
    makeFleetShip(DEFAULT_RULESET.rules, {
      class: 'brig',
      name: name.toUpperCase(),
      crew: name < 'a' ? 'regular' : 'veteran',
    }),
  );

test.each([
  ['one above her is removed', 'ABC', 'BC', 0],
  ['she is moved', 'ABC', 'ACB', 2],
  ['she is renamed', 'ABC', 'AXC', 1],
  ['she is changed and one above her is removed', 'ABC', 'bC', 0],
  ['she is the first of twins', 'ABB', 'BB', 0],
  ['she is removed', 'ABC', 'AC', null],
  ['she is removed and another is added', 'ABC', 'ACD', null],
])('the second ship is followed when %s', (_, before, after, place) => {
  expect(followShip(ships(before), ships(after), 1)).toBe(place);
});

test('ships removed in any order, and put back in any order, give the list as it was', () => {
  const whole = { ...EMPTY_FLEET, ships: ships('ABCDEF') };
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 6 }), (picks) => {
      let [fleet, removed] = [whole, []];
      for (const [pick] of picks) {
        const at = pick % fleet.ships.length;
        [fleet, removed] = [withoutShip(fleet, at), withRemoved(removed, fleet.ships[at], at)];
      }
      for (const [, pick] of picks) {
        const index = pick % removed.length;
        [fleet, removed] = [
          withShipAt(fleet, removed[index].at, removed[index].ship),
          withoutRemoved(removed, index),
        ];
      }
      expect(fleet).toEqual(whole);
    }),
  );
});

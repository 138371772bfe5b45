import { expect, test } from 'vitest';
import { fleetWarnings } from '../../../rules/fleet-warnings.js';
import { makeFleetShip } from '../../../rules/fleet-ship.js';
import { EMPTY_FLEET } from '../../../rules/fleet.js';
import { DEFAULT_RULESET } from '../../../rules/ruleset.js';
import { withKind } from '../../fleets/kind.js';

const { rules } = DEFAULT_RULESET;

test('a ship made a fort and back is as she was', () => {
  const brig = makeFleetShip(rules, { class: 'brig' });
  expect(withKind(withKind(brig, 'fort'), 'ship')).toEqual(brig);
});

test('a fort made a ship can sail and turn', () => {
  const ship = withKind(makeFleetShip(rules, { class: 'martello-tower' }), 'ship');
  expect(ship).toMatchObject({ kind: 'ship', points: 150, knots: 5, turn: 'red', rig: 'square' });
});

test('a list with a break value above her ship points gets a warning', () => {
  const ships = [20, 21].map((value) => makeFleetShip(rules, { class: 'brig', break: value }));
  expect(fleetWarnings(rules, { ...EMPTY_FLEET, ships })).toEqual([
    { code: 'break', ship: 1, value: 21, points: 20 },
  ]);
});

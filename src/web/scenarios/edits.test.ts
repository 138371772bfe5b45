import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDGES, sidesOf, type Setup } from '../../battle/setup.js';
import { draftFrom, readScenario, scenarioData, writeScenario } from '../../files/scenario.js';
import { sourceOf } from '../../files/source.js';
import { SHIP_CLASSES, type ClassId } from '../../rules/classes.js';
import { makeFleetShip } from '../../rules/fleet-ship.js';
import { EMPTY_FLEET } from '../../rules/fleet.js';
import { deployed, FORMATIONS } from './deploy.js';
import * as edits from './edits.js';
import { faultOf } from './faults.js';

const blank = edits.blankScenario('Test');
const { rules } = blank.ruleset;

function joined(setup: Setup, count: number, kind: ClassId = 'brig') {
  const ships = Array.from({ length: count }, () => makeFleetShip(rules, { class: kind }));
  return edits.withFleet(rules, setup, edits.nextSide(setup, String), { ...EMPTY_FLEET, ships });
}
const poses = ({ ships }: Setup) => ships.map(({ x, y, heading }) => [x, y, heading]);

test('two sides face each other as in a mirror, with the wind abeam', () => {
  const setup = joined(joined(blank.setup, 2), 2);
  expect(poses(setup).toSorted()).toEqual([
    [40, 16.125, 270],
    [40, 19.875, 270],
    [8, 16.125, 90],
    [8, 19.875, 90],
  ]);
});

test.each([1, 5, 33])('sides of %i first rates are ready to play at once', (count) => {
  expect(faultOf(rules, joined(joined(blank.setup, count, '1st-rate'), count, '1st-rate'))).toBeNull();
});

test('further sides take the free edges and names of their own', () => {
  const setup = [3, 3, 3, 3].reduce((now, count) => joined(now, count), blank.setup);
  expect(sidesOf(setup.ships)).toEqual(['blue', 'red', 'green', '4']);
  expect([...new Set(setup.ships.map(({ heading }) => heading))]).toEqual([90, 270, 0, 180]);
  expect(faultOf(rules, setup)).toBeNull();
  expect(edits.withSide(setup, 'red', { side: 'Blue' })).toBe(setup);
});

test('a line ahead runs before the wind with the first ship in the van, and leaves a gap for an island', () => {
  const setup = { ...joined(blank.setup, 2), islands: [{ x: 8, y: 18, radius: 2 }] };
  const ids = setup.ships.map(({ id }) => id);
  expect(poses(deployed(rules, setup, ids, 'west', 'ahead'))).toEqual([
    [8, 9.75, 180],
    [8, 26.25, 180],
  ]);
});

test('a goal goes with its ship', () => {
  const setup: Setup = { ...joined(blank.setup, 2), goal: { ship: 'brig', edge: 'east' } };
  expect(edits.withoutShips(setup, ({ id }) => id !== 'brig').goal).toEqual(setup.goal);
  expect(edits.withoutShips(setup, ({ id }) => id === 'brig').goal).toBeNull();
});

test('whatever is done to it, it can be kept; and its file is refused just when a fault is told', () => {
  const number = fc.double({ min: -100, max: 100, noNaN: true });
  const side = fc.integer({ min: 12, max: 80 });
  const first = (setup: Setup) => setup.ships[0]?.id ?? '';
  const edit = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 9 }), fc.constantFrom(...SHIP_CLASSES)).map(
      ([count, { id }]) =>
        (now: Setup) =>
          joined(now, count, id),
    ),
    fc
      .record({ x: number, y: number, heading: number })
      .map((to) => (now: Setup) => edits.withShip(now, first(now), to)),
    fc.record({ width: side, height: side }).map((to) => (now: Setup) => edits.resized(now, to)),
    fc.record({ kind: fc.constantFrom(...edits.TERRAINS), x: number, radius: number }).map(
      ({ kind, ...to }) =>
        (now: Setup) =>
          edits.withCircle(edits.withNewCircle(now, kind), kind, 0, to),
    ),
    fc
      .constantFrom('Red', '__proto__', 'null')
      .map((to) => (now: Setup) => edits.withSide(now, 'blue', { side: to, sails: 'full' })),
    fc
      .tuple(fc.constantFrom(...EDGES), fc.constantFrom(...FORMATIONS))
      .map((line) => (now: Setup) => deployed(rules, now, [first(now)], ...line)),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8 }), (changes) => {
      const scenario = {
        ...blank,
        setup: changes.reduce((now, change) => change(now), joined(blank.setup, 2)),
      };
      expect(draftFrom(sourceOf(scenarioData(scenario)))).toEqual(scenario);
      const reading = expect(() => readScenario(writeScenario(scenario)));
      if (faultOf(rules, scenario.setup) === null) reading.not.toThrow();
      else reading.toThrow();
    }),
    { numRuns: 60 },
  );
});

test('an alliance follows a renamed side, and ends with the side or with its last enemy', () => {
  const three = joined(joined(joined(blank.setup, 1), 1), 1);
  const allied = edits.withAlliances(three, [['blue', 'green']]);
  expect(edits.withSide(allied, 'green', { side: 'Spain' }).alliances).toEqual([['blue', 'Spain']]);
  expect(edits.withSide(allied, 'green', { sails: 'full' }).alliances).toEqual([['blue', 'green']]);
  for (const gone of ['green', 'red'])
    expect(edits.withoutShips(allied, ({ side }) => side === gone)).not.toHaveProperty('alliances');
});

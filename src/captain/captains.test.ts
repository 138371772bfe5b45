import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blue, chart, FAR, gameOf, red } from '../../test/support/battle.js';
import { playActivation, playOut } from '../../test/support/captains.js';
import { ship } from '../../test/support/ships.js';
import { EDGES } from '../battle/setup.js';
import { SHIP_CLASSES } from '../rules/classes.js';
import { misplacement } from '../rules/placing.js';
import { SETTINGS, RULE_PATHS } from '../rules/ruleset.js';
import { CREWS, NATIONS, SAILS, UPGRADES } from '../rules/terms.js';
import { CAPTAIN_NAMES, captainNamed, isCaptainName } from './captains.js';
import { runs } from '../../test/support/wide.js';

const SWITCHES = RULE_PATHS.filter((path) => typeof SETTINGS[path].value === 'boolean');
const between = (min, max) => fc.integer({ min, max });

const houseRules = fc.record(
  {
    ...Object.fromEntries(SWITCHES.map((path) => [path, fc.boolean()])),
    'arcs.broadside': between(0, 180),
    'arcs.bow': between(0, 180),
    'bands.pointBlank': between(0, 6),
    'weapons.heavy.range': between(1, 30),
    'weapons.mortar.leastRange': between(0, 8),
    'toHit.base': between(0, 10),
    'skill.regular': between(0, 10),
    'sailing.legs.full': between(1, 6),
    'sailing.legs.battle': between(1, 4),
    'sailing.sailChange': between(1, 3),
    'sailing.tackAngle': between(0, 90),
    'sailing.backUp': between(0, 3),
    'turnAngles.red': between(0, 180),
    scatter: fc.constantFrom('firer', 'target'),
  },
  { requiredKeys: [] },
);

const sketch = fc.record({
  class: fc.constantFrom(...SHIP_CLASSES.map(({ id }) => id)),
  x: between(0, 22),
  y: between(0, 22),
  heading: between(0, 359),
  crew: fc.constantFrom(...CREWS),
  nation: fc.constantFrom(...NATIONS),
  upgrades: fc.subarray([...UPGRADES]),
  burning: fc.boolean(),
});

/** Up to three sides on a small table, where everything happens to everyone. */
const melee = fc
  .record({
    rules: houseRules,
    sketches: fc.array(fc.tuple(sketch, fc.constantFrom(...SAILS)), { minLength: 2, maxLength: 6 }),
    islands: fc.array(fc.record({ x: between(0, 22), y: between(0, 22), radius: between(1, 3) }), {
      maxLength: 2,
    }),
    wind: between(0, 7).map((point) => point * 45),
    goal: fc.option(fc.record({ ship: fc.constant('0'), edge: fc.constantFrom(...EDGES) })),
  })
  .map(({ sketches, ...terms }) => {
    const ships = sketches.map(([each, sails], at) => {
      const made = ship(`${at}`, ['blue', 'red', 'green'][at % 3], each);
      return made.kind === 'fort' ? made : { ...made, sails };
    });
    return gameOf(ships, { ...terms, width: 22, height: 22, lastTurn: 4 }).battle;
  })
  .filter((battle) => misplacement(battle) === null);

const CROWD = [
  red('N', 50, 53.1),
  red('W', 48.9, 50),
  blue('E', 51.1, 50),
  red('NE', 51.1, 53.1),
  red('S', 50, 46.9),
].map((each) => ({ ...each, sails: 'anchored' }));

/** The battle as A starts to move, whatever the wind would say of the order. */
function withAToMove(ships, terms) {
  const { battle } = gameOf(ships, terms);
  const [{ x, y, rudderJammed: jammed }] = ships;
  const move = {
    ship: 'A',
    step: 'repair',
    legs: 0,
    from: { x, y },
    along: 0,
    turned: false,
    backed: false,
    stop: null,
    brokeFree: false,
    jammed,
  };
  return { ...battle, turn: 1, order: ships.map(({ id }) => id), current: 0, move };
}

describe.each(CAPTAIN_NAMES)('%s', (name) => {
  const captain = captainNamed(name, 1);

  test.each([
    ['in a corner, heading out', [blue('A', 100, 100, { heading: 45 }), FAR], {}],
    ['against an island', [blue('A', 50, 50), FAR], { islands: [{ x: 50, y: 54.5, radius: 3 }] }],
    ['in a crowd', [blue('A', 50, 50), ...CROWD], {}],
    ['head to wind', [blue('A', 50, 50), FAR], { wind: 0 }],
    [
      'head to wind in a crowd, her rudder jammed',
      [blue('A', 50, 50, { rudderJammed: true }), ...CROWD],
      { wind: 0 },
    ],
    ['head to wind in a corner', [blue('A', 0, 100, { heading: 315, sails: 'full' }), FAR], { wind: 315 }],
  ])('ends her activation %s', (_, ships, terms) => {
    for (const seed of ['a', 'b', 'c', 'd', 'e', 'f']) {
      const { given } = playActivation(withAToMove(ships, terms), captainNamed(name, seed), seed);
      expect(given.at(-1).events).toContainEqual({ type: 'finished', ship: 'A' });
      expect(given.length).toBeLessThan(25);
    }
  });

  test('gives only legal orders, whatever the rules, ships and sides', () => {
    fc.assert(
      fc.property(melee, (battle) => {
        expect(playOut(battle, captain).battle.result).not.toBeNull();
      }),
      { numRuns: runs(30) },
    );
  }, 120_000);

  test('gives the same order when made afresh and shown a copy of the battle', () => {
    const { battle } = chart([blue('A', 40, 50), blue('C', 41, 42), red('B', 48, 55), red('D', 50, 45)], {
      lastTurn: 3,
    });
    const { given } = playOut(battle, captain);
    expect(given.length).toBeGreaterThan(10);
    for (const { before, order, why } of given) {
      expect(captainNamed(name, 1).choose(structuredClone(before))).toEqual({ order, why });
      expect(captain.order(before)).toEqual(order);
    }
  });
});

test('random plays otherwise on another seed', () => {
  const { battle } = chart([blue('A', 40, 50), red('B', 48, 55)], { lastTurn: 3 });
  const orders = (seed) => playOut(battle, captainNamed('random', seed)).given.map(({ order }) => order);
  expect(orders(1)).not.toEqual(orders(2));
});

test('only the listed names are captains', () => {
  expect(['expert', 'Expert', 'constructor'].map(isCaptainName)).toEqual([true, false, false]);
});

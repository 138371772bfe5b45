// Random tables for property tests.
import fc from 'fast-check';
import type { Shot } from '../../src/gunnery/aim.js';
import { isClear, type Scene } from '../../src/rules/placing.js';
import { baseOf, type Ship } from '../../src/rules/ship.js';
import { AIMS, CREWS, POSITIONS, SAILS, SIZES, TIMINGS } from '../../src/rules/terms.js';
import { between, circles } from './shapes.js';
import { firer, scene, ship } from './ships.js';

const oneOf = <T>(...values: readonly T[]) => fc.noBias(fc.constantFrom(...values));

/** Half-UD steps and right angles, where edges touch and ranges tie, or anywhere at all. */
const poses = fc.oneof(
  fc.record({
    x: between(-6, 6).map((x) => Math.round(x * 2) / 2),
    y: between(-3, 3).map((y) => Math.round(y * 2) / 2),
    heading: oneOf(0, 90, 180, 270),
  }),
  fc.record({ x: between(-12, 12), y: between(-6, 6), heading: between(0, 360) }),
);

const traits = { size: oneOf(...SIZES), sails: oneOf(...SAILS), points: fc.integer({ min: 1, max: 30 }) };

const firers = fc.record({
  ...traits,
  crew: oneOf(...CREWS),
  guns: oneOf('2H-1L-1C', '1C', '1H-1M', '1M-1R'),
  upgrades: fc.subarray(['masterGunner', 'sharpshooters', 'lucky'] as const),
});

const changes = fc.record({
  'arcs.bow': oneOf(0, 30, 60),
  'arcs.broadside': oneOf(0, 0, 45),
  scatter: oneOf('firer', 'target'),
  stacking: oneOf('highest', 'product'),
});

/** A, then up to eight of S0, S1…, of which S3 and S7 are her friends. Any that would not fit is left out. */
export const tables: fc.Arbitrary<Scene> = fc
  .tuple(
    firers,
    fc.array(fc.tuple(poses, fc.record(traits)), { minLength: 4, maxLength: 8 }),
    changes,
    fc.array(circles(9), { maxLength: 1 }),
  )
  .map(([first, others, rules, islands]) => {
    const ships: Ship[] = [firer(first)];
    const table = scene(
      ships,
      rules,
      islands.filter(({ x, y, radius }) => Math.hypot(x, y) > radius + 2.5),
    );
    others.forEach(([pose, sketch], index) => {
      const next = ship(`S${index}`, index % 4 === 3 ? 'blue' : 'red', { ...pose, ...sketch });
      if (isClear(table, next, baseOf(table.rules, next))) ships.push(next);
    });
    return table;
  });

/** Every shot that A could be asked for: from each position and none, at each ship and none. */
export const tablesWithShots: fc.Arbitrary<{ table: Scene; shots: Shot[] }> = fc
  .tuple(tables, fc.record({ aim: oneOf(...AIMS), timing: oneOf(...TIMINGS), muskets: fc.boolean() }))
  .map(([table, how]) => ({
    table,
    shots: [...POSITIONS, undefined].flatMap((from) =>
      [undefined, ...table.ships.map(({ id }) => id)].map((at) => ({ by: 'A', from, at, ...how })),
    ),
  }));

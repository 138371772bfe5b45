import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_RULESET } from '../rules/ruleset.js';
import { baseOf, isEnemy, makeShip } from '../rules/ship.js';
import { POSITIONS } from '../rules/terms.js';
import { fieldOf } from './field.js';
import { measure } from './measure.js';
import { targetsOf } from './target.js';

const { rules } = DEFAULT_RULESET;
const spec = fc.record({
  class: fc.constantFrom('brig', '1st-rate', 'bomb-ketch'),
  side: fc.constantFrom('blue', 'red', 'red'),
  heading: fc.integer({ min: 0, max: 359 }),
});

test('in a crowd, the targets are those found by measuring each enemy against every ship', () => {
  fc.assert(
    fc.property(fc.array(spec, { minLength: 121, maxLength: 121 }), fc.nat(120), (specs, firing) => {
      const ships = specs.map((each, at) =>
        makeShip(rules, { ...each, id: `s${at}`, x: 4.5 * (at % 11), y: 4.5 * Math.floor(at / 11) }),
      );
      const [scene, firer] = [{ rules, ships, islands: [] }, ships[firing]];
      for (const position of POSITIONS) {
        const field = fieldOf(rules, baseOf(rules, firer), position);
        const measures = ships
          .filter((ship) => isEnemy(firer, ship))
          .map((ship) => measure(scene, firer, field, ship));
        expect(targetsOf(scene, firer, position)).toEqual(measures.filter((found) => found?.weapons.length));
      }
    }),
    { numRuns: 40 },
  );
});

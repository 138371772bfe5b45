import type { Shot } from '../../../gunnery/aim.js';
import type { Situation } from '../../../gunnery/ruling.js';
import type { ClassId } from '../../../rules/classes.js';
import type { Island } from '../../../rules/placing.js';
import type { Ruleset } from '../../../rules/ruleset.js';
import { makeShip, type ShipSpec } from '../../../rules/ship.js';

interface Example {
  readonly ships: readonly ShipSpec[];
  readonly islands?: readonly Island[];
  readonly shot: Shot;
}

function of(side: string) {
  return (
    name: string,
    kind: ClassId,
    x: number,
    y: number,
    heading: number,
    more?: Partial<ShipSpec>,
  ): ShipSpec => ({
    id: name.toLowerCase(),
    name,
    side,
    class: kind,
    x,
    y,
    heading,
    ...more,
  });
}

const blue = of('blue');
const red = of('red');

const EXAMPLES = {
  broadside: {
    ships: [blue('Minerva', '5th-rate', 0, 0, 15), red('Furet', 'brig', 6.5, -1.9, 350)],
    shot: { by: 'minerva', from: 'starboard' },
  },
  rake: {
    ships: [
      blue('Minerva', '5th-rate', 0, 0, 345, { crew: 'veteran' }),
      red('Sirène', '6th-rate', 6.3, 1.7, 75, { sails: 'full' }),
    ],
    islands: [
      { x: 1.2, y: 6.2, radius: 1.4 },
      { x: 2.6, y: 6.6, radius: 0.9 },
    ],
    shot: { by: 'minerva', from: 'starboard' },
  },
  pointBlank: {
    ships: [blue('Rainha', '3rd-rate-large', 0, 0, 0), red('Sirène', '5th-rate', 3.5, 0.5, 180)],
    shot: { by: 'rainha', from: 'starboard', muskets: true },
  },
  screened: {
    ships: [
      blue('Minerva', '5th-rate', 0, 0, 0, { crew: 'veteran' }),
      red('Furet', 'brig', 4.5, -1.6, 0),
      red('Sirène', '5th-rate', 9, 0.3, 0),
    ],
    shot: { by: 'minerva', from: 'starboard', at: 'sirène' },
  },
  mortar: {
    ships: [
      blue('Trovão', 'bomb-ketch', 0, 0, 90, { sails: 'anchored' }),
      blue('Lebre', 'brig', 6, 0, 0, { sails: 'light' }),
      red('Sirène', '5th-rate', 9, 0, 0),
    ],
    shot: { by: 'trovão', from: 'bow' },
  },
  fort: {
    ships: [
      blue('Bugio', 'martello-tower', 0, 0, 0),
      red('Hercule', '3rd-rate-small', 8.5, 1, 200, { sails: 'full' }),
    ],
    islands: [
      { x: -0.5, y: 0, radius: 2.6 },
      { x: -2, y: 2.5, radius: 1.7 },
    ],
    shot: { by: 'bugio', from: 'starboard' },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function example(name: ExampleName, ruleset: Ruleset): Situation {
  const { ships, islands = [], shot }: Example = EXAMPLES[name];
  return { ruleset, ships: ships.map((spec) => makeShip(ruleset.rules, spec)), islands, shot, dice: {} };
}

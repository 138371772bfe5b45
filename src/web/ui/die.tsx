import './dice.css';
import type { JSX } from 'preact';
import { D10, D6, D8 } from '../../dice/dice.js';
import type { Battery } from '../../gunnery/plan.js';
import { LETTERS } from '../../rules/guns.js';
import { diceWords } from '../../text/screens/dice.js';
import type { ShownDie } from '../../text/shot/summary.js';
import { terms } from '../../text/terms.js';
import { useSay } from '../settings.js';

const SHAPES: Record<number, readonly [outline: string, facets: string]> = {
  [D10]: ['M20 1L38 15V25L20 39L2 25V15Z', 'M20 1L32 24L20 31L8 24ZM32 24L38 25M8 24L2 25M20 31V39'],
  [D8]: ['M20 1L37 10V29L20 39L3 29V10Z', 'M20 1L37 29H3Z'],
};
const CUBE = ['M10 4H30Q36 4 36 10V30Q36 36 30 36H10Q4 36 4 30V10Q4 4 10 4Z', ''] as const;
/** By face, the places of the pips on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With no `face` it is a die still to be rolled. A miss is struck through, and a critical wears a star. */
export function Die({
  sides,
  face = '',
  weapon = null,
  result = null,
}: Partial<ShownDie> & { sides: number }): JSX.Element {
  const say = useSay(diceWords);
  const term = useSay(terms);
  const [outline, facets] = SHAPES[sides] ?? CUBE;
  const letter = weapon && LETTERS[weapon];
  const label = [weapon ? term(`weapon.${weapon}`) : `D${sides}`, face, result && say(result)];
  return (
    <svg
      class={`die ${weapon ?? ''} ${result ?? ''}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={label.filter(Boolean).join(', ')}
    >
      <path class="die-body" d={outline} />
      <path class="die-facets" d={facets} />
      {sides === D6 && face !== '' ? (
        PIPS[Number(face)]?.map((pip) => (
          <circle key={pip} cx={12 + (pip % 3) * 8} cy={12 + Math.floor(pip / 3) * 8} r="2.9" />
        ))
      ) : (
        <text x="20" y={sides === D10 ? 24 : 26} font-size="17">
          {face || letter}
        </text>
      )}
      {face !== '' && letter && (
        <text x="20" y="35" font-size="9">
          {letter}
        </text>
      )}
      {result === 'miss' && <path class="die-stroke" d="M2 36L10 29M30 11L38 4" />}
      {result === 'critical' && (
        <path
          class="die-star"
          d="M33 0l2.2 4.6l4.8 .7l-3.5 3.5l.8 5l-4.3 -2.4l-4.3 2.4l.8 -5l-3.5 -3.5l4.8 -.7Z"
        />
      )}
    </svg>
  );
}

export function DiceRow({ dice }: { dice: readonly ShownDie[] }): JSX.Element {
  return (
    <span class="dice rolled">
      {dice.map((die, index) => (
        <Die key={index} {...die} />
      ))}
    </span>
  );
}

/** More than these of one kind are shown as a count. */
const LAID_OUT = 5;

/** The dice to pick up for a salvo. */
export function Handful({ batteries }: { batteries: readonly Battery[] }): JSX.Element {
  return (
    <span class="dice">
      {batteries.map(({ weapon, dice }) =>
        dice > LAID_OUT ? (
          <span key={weapon} class="dice">
            {dice}×<Die sides={D10} weapon={weapon} />
          </span>
        ) : (
          Array.from({ length: dice }, (_, index) => (
            <Die key={`${weapon}${index}`} sides={D10} weapon={weapon} />
          ))
        ),
      )}
    </span>
  );
}

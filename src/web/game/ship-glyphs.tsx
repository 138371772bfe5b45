// Small signs that keep a compact card the same height whatever she has done.
import type { JSX } from 'preact';
import { isLoaded } from '../../battle/shots.js';
import { gunsAt } from '../../gunnery/range.js';
import { gunCount } from '../../rules/guns.js';
import type { Ship } from '../../rules/ship.js';
import { CREWS, POSITIONS, type Position } from '../../rules/terms.js';
import { cardWords } from '../../text/screens/card.js';
import { inline, positionName, terms } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';

interface GlyphProps {
  language: Language;
  ship: Ship;
}

export function firingName(language: Language, { kind }: Ship, what: Position | 'muskets'): string {
  return what === 'muskets' ? cardWords(language)(what) : positionName(language, what, kind === 'fort');
}

/** A stripe for each grade of crew. */
export function CrewGlyph({ language, ship }: GlyphProps): JSX.Element {
  const label = cardWords(language)('crew', { crew: inline(terms(language)(`crew.${ship.crew}`)) });
  const stripes = CREWS.indexOf(ship.crew) + 1;
  const path = Array.from({ length: stripes }, (_, index) => `M1 ${index * 4 + 13.5 - stripes * 2}l4 -3l4 3`);
  return (
    <svg class="ship-glyph" viewBox="0 0 10 20" role="img" aria-label={label}>
      <path d={path.join('')} />
    </svg>
  );
}

const PLACES: Record<Position, readonly [x: number, y: number]> = {
  bow: [30, 10],
  port: [16, 2.5],
  starboard: [16, 17.5],
  stern: [2.5, 10],
};

/** Her hull, bow to the right, with a ball at each position that is loaded and a cross at each that has fired. */
export function GunsGlyph({ language, ship }: GlyphProps): JSX.Element {
  const say = cardWords(language);
  const list = ship.fired.map((what) => inline(firingName(language, ship, what))).join(', ');
  return (
    <svg
      class="ship-glyph"
      viewBox="0 0 33 20"
      role="img"
      aria-label={list === '' ? say('notFired') : say('hasFired', { list })}
    >
      <path d="M7 7.5Q19 5 26 10Q19 15 7 12.5Z" stroke-width="1" />
      {POSITIONS.filter((position) => gunCount(gunsAt(ship, position)) > 0).map((position) => {
        const [x, y] = PLACES[position];
        return isLoaded(ship, position) ? (
          <circle key={position} cx={x} cy={y} r="2.3" />
        ) : (
          <path key={position} class="spent" d={`M${x - 2} ${y - 2}l4 4m0 -4l-4 4`} />
        );
      })}
    </svg>
  );
}

import type { JSX } from 'preact';
import { sidesByColour } from '../../drawing/drawn-ship.js';
import { sideColour } from '../../drawing/palette.js';
import { useColours } from '../../drawing/pen.js';
import type { Ship } from '../../rules/ship.js';

/** A pennant in the colour that the chart gives the side. It goes beside a name, never instead of one. */
export function SideMark({
  ships,
  side,
}: {
  ships: readonly Pick<Ship, 'side'>[];
  side: string;
}): JSX.Element {
  return (
    <svg class="side-mark" viewBox="0 0 14 12" width="14" height="12" aria-hidden="true">
      <path d="M0 0H14L9 6L14 12H0Z" fill={sideColour(useColours(), sidesByColour(ships).indexOf(side))} />
    </svg>
  );
}

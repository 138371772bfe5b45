import type { JSX } from 'preact';
import type { Battle } from '../../../battle/state.js';
import { sidesByColour } from '../../../drawing/figure.js';
import { sideColour } from '../../../drawing/palette.js';
import { stroke, through, useColours } from '../../../drawing/pen.js';
import { shipById } from '../../../rules/ship.js';

/** The edge that wins the battle, in its side's colour, and the lines between grappled ships. */
export function SceneMarks({ battle: { setup, ships } }: { battle: Battle }): JSX.Element {
  const colours = useColours();
  const { goal, width, height } = setup;
  const edge = goal && [
    { x: goal.edge === 'east' ? width : 0, y: goal.edge === 'north' ? height : 0 },
    { x: goal.edge === 'west' ? 0 : width, y: goal.edge === 'south' ? 0 : height },
  ];
  const side = goal ? sidesByColour(ships).indexOf(shipById(ships, goal.ship).side) : 0;
  const grapples = ships.flatMap((ship) =>
    ship.grappled.filter((id) => id > ship.id).map((id) => through([ship, shipById(ships, id)])),
  );
  return (
    <g aria-hidden="true">
      {edge && <path d={through(edge)} {...stroke(sideColour(colours, side), 8, '14 8')} />}
      <path d={grapples.join('')} {...stroke(colours.ink, 4, '5 2')} />
    </g>
  );
}

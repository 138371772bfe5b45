import type { JSX } from 'preact';
import type { DrawnShip } from '../../drawing/drawn-ship.js';
import { stroke, through, useColours, useScale } from '../../drawing/pen.js';
import { bearing, compass, direction, turnBetween } from '../../geometry/compass.js';
import { advance, type Point } from '../../geometry/point.js';
import { chartWords } from '../../text/screens/chart.js';
import { useSay } from '../settings.js';
import type { Phase } from './drag.js';
import { Handle, TURN_GLYPH } from './handle.js';

const STEP = 15;
/** A drag that comes this near to a whole step settles on it, for a finger cannot find 90° exactly. */
const PULL = 2;

/** The heading after one key press. */
export function stepped(heading: number, way: number, fine: boolean): number {
  return compass(heading + way * (fine ? 1 : STEP));
}

function settled(heading: number): number {
  const step = Math.round(heading / STEP) * STEP;
  return compass(Math.abs(turnBetween(heading, step)) <= PULL ? step : Math.round(heading));
}

/** Moves her name astern of her where the handle would cover it. */
export function clearOfHandle(figure: DrawnShip): DrawnShip {
  const north = direction(figure.heading).y;
  return Math.abs(north) > 0.4 ? { ...figure, nameAbove: north < 0 } : figure;
}

export function knobOf(figure: DrawnShip, scale: number): Point {
  return advance(figure, direction(figure.heading), figure.length / 2 + 38 / scale);
}

interface TurnHandleProps {
  figure: DrawnShip;
  onTurn: (heading: number, phase: Phase) => void;
}

/** A knob ahead of a ship's bow, which turns her in whole degrees. */
export function TurnHandle({ figure, onTurn }: TurnHandleProps): JSX.Element {
  const say = useSay(chartWords);
  const { ink } = useColours();
  const ahead = direction(figure.heading);
  const at = knobOf(figure, useScale());
  return (
    <g>
      <path d={through([advance(figure, ahead, figure.length / 2), at])} {...stroke(ink, 1, '2 3')} />
      <Handle
        at={at}
        label={say('turn', { name: figure.name })}
        glyph={TURN_GLYPH}
        value={{ now: figure.heading, min: 0, max: 360, text: `${Math.round(figure.heading)}°` }}
        onDrag={(to, phase) => onTurn(settled(bearing(figure, to)), phase)}
        onStep={(way, fine) => onTurn(stepped(figure.heading, way, fine), 'done')}
      />
    </g>
  );
}

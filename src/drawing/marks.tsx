// What the umpire's tape and straight edge leave on the chart.
import type { JSX } from 'preact';
import { advance, distance, dot, minus, rightOf, towards, type Point } from '../geometry/point.js';
import type { Field } from '../gunnery/field.js';
import type { Measure } from '../gunnery/measure.js';
import type { Raking } from '../gunnery/rake.js';
import type { Fall } from '../gunnery/scatter.js';
import { isHit } from '../gunnery/to-hit.js';
import { formatFace } from '../text/figures.js';
import { SERIF } from './palette.js';
import { Pin, Slip, slipSize, stroke, through, useColours, useScale } from './pen.js';
import { placeLabel, useLabeller } from './label-space.js';

interface MeasuredLineProps {
  from: Point;
  to: Point;
  /** Its length, and any further lines. */
  texts: readonly string[];
  colour?: string;
  /** A line to a ship that is not fired at. */
  faint?: boolean;
  /** How far to one side of the line the label keeps, in UD. */
  clearance?: number;
  /** The label prefers the other side of the line from this point. */
  awayFrom?: Point;
}

export function MeasuredLine({
  from,
  to,
  texts,
  colour,
  faint = false,
  clearance = 0,
  awayFrom,
}: MeasuredLineProps): JSX.Element {
  const { ink } = useColours();
  const scale = useScale();
  const across = rightOf(towards(from, to));
  const tick = (at: Point): string =>
    through([advance(at, across, 5 / scale), advance(at, across, -5 / scale)]);
  const size = { width: Math.max(...texts.map((text) => slipSize(text).width)), height: texts.length * 22 };
  const room = (Math.abs(across.x) * size.width + Math.abs(across.y) * size.height) / 2 + 7;
  const side = awayFrom && dot(minus(awayFrom, from), across) > 0 ? -1 : 1;
  const spot = (share: number, aside: number): Point =>
    advance(
      advance(from, minus(to, from), share),
      across,
      Math.sign(aside) * clearance + (aside * room) / scale,
    );
  const label = placeLabel(useLabeller(), scale, size, [
    spot(0.5, side),
    ...[side, -side, 2 * side, -2 * side].flatMap((aside) =>
      [0.5, 0.3, 0.7].map((share) => spot(share, aside)),
    ),
  ]);
  return (
    <g>
      <path
        d={through([from, to]) + tick(from) + tick(to)}
        {...stroke(colour ?? ink, faint ? 1 : 2, faint ? '5 4' : undefined)}
      />
      <Pin at={label}>
        {texts.map((text, index) => (
          <Slip key={index} text={text} colour={colour} y={(index - (texts.length - 1) / 2) * 22} />
        ))}
      </Pin>
    </g>
  );
}

function Cross({ at }: { at: Point }): JSX.Element {
  const { danger, paper } = useColours();
  const d = 'M-4 -4L4 4M4 -4L-4 4';
  return (
    <Pin at={at}>
      <path d={d} stroke={paper} stroke-width="5" stroke-linecap="round" />
      <path d={d} stroke={danger} stroke-width="2.2" stroke-linecap="round" />
    </Pin>
  );
}

/** Drawn only when something is in the way: blocked lines are dashed and end in a cross. */
export function SightLines({ measure: { field, lines, sight } }: { measure: Measure }): JSX.Element | null {
  const { danger, ink } = useColours();
  if (sight === 'clear') return null;
  return (
    <g>
      {lines.map(({ to, blockedBy }, index) => (
        <g key={index}>
          <path
            d={through([field.guns, to])}
            {...(blockedBy === null ? stroke(ink, 0.7) : stroke(danger, 1.3, '4 3'))}
          />
          {blockedBy !== null && <Cross at={to} />}
        </g>
      ))}
    </g>
  );
}

/** Of a lane that leads far wide of the firer, only so many UD are drawn. */
const STUB = 2;

/** The lane along the target, with a cross at each corner or side of it that spoils the T. */
export function RakingLane({
  raking: { lane, outside, flaw },
  field,
}: {
  raking: Raking;
  field: Field;
}): JSX.Element | null {
  const { rake, danger } = useColours();
  const [one, other] = lane;
  if (!one || !other) return null;
  const colour = flaw === null ? rake : danger;
  const wide = lane.every(({ to }) => distance(to, field.guns) > field.halfWidth + 2 * STUB);
  const end = ({ from, to }: typeof one): Point => (wide ? advance(from, towards(from, to), STUB) : to);
  return (
    <g>
      <path
        d={through([one.from, end(one), end(other), other.from])}
        fill={colour}
        fill-opacity={flaw === null ? 0.25 : 0.06}
      />
      {lane.map((side, index) => (
        <g key={index}>
          <path
            d={through([side.from, end(side)])}
            {...(flaw === null ? stroke(colour, 1.5) : stroke(colour, 0.9, '6 4'))}
          />
          {flaw === 'lane-misses' && !wide && !side.meetsFace && <Cross at={end(side)} />}
        </g>
      ))}
      {outside.map((corner, index) => (
        <Cross key={index} at={corner} />
      ))}
    </g>
  );
}

/** Where each face that misses `number` comes down: filled where that is on a ship. */
export function Falls({ falls, number }: { falls: readonly Fall[]; number: number }): JSX.Element {
  const { ink, paper, danger } = useColours();
  const radius = Math.max(6, Math.min(10, useScale() * 0.46));
  return (
    <g font-family={SERIF} font-size={radius * 1.35} font-weight="700" text-anchor="middle">
      {falls
        .filter(({ face }) => !isHit(face, number))
        .map((fall) => (
          <Pin key={`${fall.direction} ${fall.face}`} at={fall}>
            <circle r={radius} fill={fall.ship === null ? paper : danger} stroke={ink} stroke-width="0.8" />
            <text y={radius * 0.46} fill={fall.ship === null ? ink : paper}>
              {formatFace(fall.face)}
            </text>
          </Pin>
        ))}
    </g>
  );
}

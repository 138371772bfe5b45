import type { JSX } from 'preact';
import type { Circle } from '../geometry/circle.js';
import { direction, sine } from '../geometry/compass.js';
import { advance, distance, type Point } from '../geometry/point.js';
import { stroke, through, useColours, xy } from './pen.js';

/** A line of height, uneven as land is. The coast itself stays round, for the rules measure to it. */
function contour(island: Circle, share: number): string {
  const phase = island.x * 47 + island.y * 83 + share * 120;
  const points = Array.from({ length: 60 }, (_, step) => {
    const angle = step * 6;
    const swell =
      0.09 * sine(2 * angle + phase) + 0.07 * sine(3 * angle - phase) + 0.03 * sine(7 * angle + phase);
    return advance(island, direction(angle), island.radius * share * (1 + swell));
  });
  return `${through(points)}Z`;
}

/** Each layer is drawn for all the islands at once, so that those which overlap make one coast. */
export function Islands({ islands }: { islands: readonly Circle[] }): JSX.Element {
  const { shoal, wave, ink, sand, grass } = useColours();
  const layer = (radiusOf: (radius: number) => number, paint: object): JSX.Element[] =>
    islands.map(({ x, y, radius }, index) => (
      <circle key={index} cx={x} cy={-y} r={radiusOf(radius)} {...paint} />
    ));
  const contours = (share: number): string => islands.map((island) => contour(island, share)).join('');
  const shallows = (radius: number): number => radius + 0.6;
  return (
    <g>
      {layer(shallows, { fill: 'none', ...stroke(wave, 2.5, '2 4') })}
      {layer(shallows, { fill: shoal })}
      {layer((radius) => radius, { fill: 'none', ...stroke(ink, 2.5) })}
      {layer((radius) => radius, { fill: sand })}
      <path d={contours(0.8)} fill={grass} />
      {[0.55, 0.3].map((share) => (
        <path
          key={share}
          d={contours(share)}
          fill={ink}
          fill-opacity="0.06"
          stroke-opacity="0.25"
          {...stroke(ink, 0.7)}
        />
      ))}
    </g>
  );
}

/** Dots on a grid that all shoals share, so that those which overlap are stippled as one. */
function stipple({ x, y, radius }: Circle): string {
  const step = 2 ** Math.max(-1, Math.ceil(Math.log2(radius / 8)));
  const dots: string[] = [];
  for (let row = Math.ceil((y - radius) / step); row * step < y + radius; row++) {
    for (let column = Math.floor((x - radius) / step); column * step < x + radius; column++) {
      const dot = { x: (column + (row % 2) / 2) * step, y: row * step };
      if (distance(dot, { x, y }) < radius - step / 4) dots.push(`M${xy(dot)}h0.001`);
    }
  }
  return dots.join('');
}

/** Sand under water, with a dotted line of danger round each bank. */
export function Shoals({ shoals = [] }: { shoals?: readonly Circle[] | undefined }): JSX.Element | null {
  const { shoal, sand, ink } = useColours();
  if (shoals.length === 0) return null;
  const layer = (paint: object): JSX.Element[] =>
    shoals.map(({ x, y, radius }, index) => <circle key={index} cx={x} cy={-y} r={radius} {...paint} />);
  return (
    <g class="shoals">
      {layer({ fill: 'none', ...stroke(ink, 3, '1 5') })}
      {layer({ fill: shoal })}
      <g opacity="0.4">{layer({ fill: sand })}</g>
      <path
        d={shoals.map(stipple).join('')}
        stroke-opacity="0.35"
        {...stroke(ink, 1.5)}
        stroke-linecap="round"
      />
    </g>
  );
}

/** A table with its south-west corner at the origin. */
export interface TableSize {
  readonly width: number;
  readonly height: number;
}

export function tableCorners({ width, height }: TableSize, beyond = 0): Point[] {
  return [
    { x: -beyond, y: -beyond },
    { x: width + beyond, y: -beyond },
    { x: width + beyond, y: height + beyond },
    { x: -beyond, y: height + beyond },
  ];
}

/** The edge of the table, with all that lies beyond it faded. */
export function TableEdge({ table }: { table: TableSize }): JSX.Element {
  const { ink, paper } = useColours();
  const edge = `${through(tableCorners(table))}Z`;
  const outside = `${through(tableCorners(table, 2000))}Z${edge}`;
  return (
    <g>
      <path d={outside} fill={paper} fill-opacity="0.7" fill-rule="evenodd" />
      <path d={edge} fill="none" {...stroke(ink, 1.5)} />
    </g>
  );
}

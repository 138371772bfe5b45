import type { JSX } from 'preact';
import type { Circle } from '../geometry/circle.js';
import type { Point } from '../geometry/point.js';
import { stroke, through, useColours } from './pen.js';

/** Each layer is drawn for all the islands at once, so that those which overlap make one coast. */
export function Islands({ islands }: { islands: readonly Circle[] }): JSX.Element {
  const { shoal, wave, ink, sand, grass } = useColours();
  const layer = (radiusOf: (radius: number) => number, paint: object): JSX.Element[] =>
    islands.map(({ x, y, radius }, index) => (
      <circle key={index} cx={x} cy={-y} r={radiusOf(radius)} {...paint} />
    ));
  const shallows = (radius: number): number => radius + 0.6;
  return (
    <g>
      {layer(shallows, { fill: 'none', ...stroke(wave, 2.5, '2 4') })}
      {layer(shallows, { fill: shoal })}
      {layer((radius) => radius, { fill: 'none', ...stroke(ink, 2.5) })}
      {layer((radius) => radius, { fill: sand })}
      {layer((radius) => Math.max(radius * 0.6, radius - 0.5), { fill: grass })}
      {layer((radius) => radius * 0.45, { fill: ink, 'fill-opacity': 0.07 })}
      {layer((radius) => radius * 0.2, { fill: ink, 'fill-opacity': 0.08 })}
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

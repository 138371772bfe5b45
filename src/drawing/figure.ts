import { box, corners, type Box, type Pose } from '../geometry/box.js';
import type { Point } from '../geometry/point.js';
import type { Rules } from '../rules/ruleset.js';
import { onTable, sailsOf, type Ship } from '../rules/ship.js';

type Shown = 'id' | 'name' | 'kind' | 'size' | 'rig' | 'sails' | 'points' | 'fullPoints' | 'break' | 'status';

/** All that it takes to draw a ship. It is flat, so that an unchanged one is quickly recognised. */
export interface Figure extends Pose, Pick<Ship, Shown | 'burning'> {
  readonly length: number;
  readonly beam: number;
  /** The place of her side among the sides, which picks its colour and its badge. */
  readonly side: number;
  /** Her name goes above her rather than below, out of the way of something else. */
  readonly nameAbove?: boolean;
}

/** In the order in which they first appear. */
export function sidesOf(ships: readonly Pick<Ship, 'side'>[]): string[] {
  return [...new Set(ships.map((ship) => ship.side))];
}

export function figureOf(rules: Rules, ship: Ship, side: number): Figure {
  const { id, name, kind, size, rig, points, fullPoints, status, burning, x, y, heading } = ship;
  const state = { points, fullPoints, break: ship.break, status, burning, sails: sailsOf(ship) };
  return { id, name, kind, size, rig, x, y, heading, side, ...state, ...rules.bases[size] };
}

/** The ships that are on the table. */
export function figuresOf(rules: Rules, ships: readonly Ship[], sides = sidesOf(ships)): Figure[] {
  return ships.filter(onTable).map((ship) => figureOf(rules, ship, sides.indexOf(ship.side)));
}

export function boxOf(figure: Figure): Box {
  return box(figure, figure.length, figure.beam);
}

export function outlinesOf(figures: readonly Figure[]): Point[] {
  return figures.flatMap((figure) => corners(boxOf(figure)));
}

// Random shapes, and their twins in @flatten-js/core for a second opinion.
import Flatten from '@flatten-js/core';
import fc from 'fast-check';
import { box, type Box } from '../../src/geometry/box.js';
import type { Point } from '../../src/geometry/point.js';

/** Spread evenly, in thousandths: fast-check's doubles crowd around zero. */
export function between(min: number, max: number): fc.Arbitrary<number> {
  return fc.noBias(fc.integer({ min: min * 1000, max: max * 1000 })).map((value) => value / 1000);
}

export const points = (span: number) => fc.record({ x: between(-span, span), y: between(-span, span) });

export const boxes = (span: number) =>
  fc
    .tuple(points(span), between(0, 360), between(1, 4), between(0.5, 1.5))
    .map(([centre, heading, length, beam]) => box({ ...centre, heading }, length, beam));

export const circles = (span: number) =>
  fc.tuple(points(span), between(0.2, 3)).map(([centre, radius]) => ({ ...centre, radius }));

export const flatPoint = ({ x, y }: Point) => Flatten.point(x, y);
export const flatSegment = (from: Point, to: Point) => Flatten.segment(flatPoint(from), flatPoint(to));

/** Always anticlockwise, as its boolean operations need. */
export function flatPolygon(corners: readonly Point[]): Flatten.Polygon {
  const polygon = new Flatten.Polygon(corners.map(flatPoint));
  return [...polygon.faces][0].orientation() === Flatten.ORIENTATION.CCW ? polygon : polygon.reverse();
}

/** Built with the library's own rotation, not with our corners. */
export function flatBox({ x, y, ahead, halfLength, halfBeam }: Box): Flatten.Polygon {
  const upright = new Flatten.Box(-halfLength, -halfBeam, halfLength, halfBeam).toPoints();
  return flatPolygon(upright.map((corner) => corner.rotate(Math.atan2(ahead.y, ahead.x)).translate(x, y)));
}

export function flatOverlap(a: Flatten.Polygon, b: Flatten.Polygon): boolean {
  return a.intersect(b).length > 0 || a.contains(b.vertices[0]) || b.contains(a.vertices[0]);
}

export function flatCrosses(polygon: Flatten.Polygon, from: Point, to: Point): boolean {
  return polygon.intersect(flatSegment(from, to)).length > 0 || polygon.contains(flatPoint(from));
}

export function flatDistance(polygon: Flatten.Polygon, point: Point): number {
  return polygon.contains(flatPoint(point)) ? 0 : polygon.distanceTo(flatPoint(point))[0];
}

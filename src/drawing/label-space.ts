// Where the chart is still free for lettering. All is in pixels from the table's origin, with north up.
import { createContext } from 'preact';
import { useContext, useId } from 'preact/hooks';
import { advance, distance, minus, type Point } from '../geometry/point.js';
import type { PixelSize, View } from './view.js';

/** An upright rectangle, by its middle. */
export interface Patch extends Point, PixelSize {}

export function patchAt({ x, y }: Point, scale: number, size: PixelSize): Patch {
  return { x: x * scale, y: y * scale, ...size };
}

/** A knob, or anything else as small. */
export const KNOB: PixelSize = { width: 30, height: 30 };
const STITCH = { width: 8, height: 8 };
const MOST_STITCHES = 40;

/** A line, as a row of small patches. */
export function patchesAlong(from: Point, to: Point, scale: number): Patch[] {
  const count = Math.min(MOST_STITCHES, Math.ceil((distance(from, to) * scale) / (2 * STITCH.width)));
  return Array.from({ length: count }, (_, index) =>
    patchAt(advance(from, minus(to, from), (index + 0.5) / count), scale, STITCH),
  );
}

export function overlap(a: Patch, b: Patch): number {
  const across = Math.min(a.width, b.width, (a.width + b.width) / 2 - Math.abs(a.x - b.x));
  const up = Math.min(a.height, b.height, (a.height + b.height) / 2 - Math.abs(a.y - b.y));
  return across > 0 && up > 0 ? across * up : 0;
}

/** Patches are filed by squares of this size, so that a search does not grow with the fleet. */
const SQUARE = 96;

function squaresOf({ x, y, width, height }: Patch): number[] {
  const squares = [];
  for (let column = Math.floor((x - width / 2) / SQUARE); column * SQUARE < x + width / 2; column++)
    for (let row = Math.floor((y - height / 2) / SQUARE); row * SQUARE < y + height / 2; row++)
      squares.push(column * 4096 + row);
  return squares;
}

/** The part of the chart that is on the screen, and what is drawn over it there. */
export interface VisibleArea {
  readonly window: Patch;
  readonly behind: readonly Patch[];
}

/** A rectangle of the screen, by its top left corner. */
export function patchOnScreen(view: View, left: number, top: number, size: PixelSize): Patch {
  return { x: left + size.width / 2 - view.x, y: view.y - top - size.height / 2, ...size };
}

export class LabelSpace {
  private readonly squares = new Map<number, Patch[]>();
  private readonly sight: VisibleArea | undefined;

  constructor(sight?: VisibleArea) {
    this.sight = sight;
  }

  /** How much of the patch could not be seen. */
  hidden(patch: Patch): number {
    if (!this.sight) return 0;
    const outside = patch.width * patch.height - overlap(patch, this.sight.window);
    return this.sight.behind.reduce((sum, other) => sum + overlap(patch, other), outside);
  }

  take(patch: Patch): void {
    for (const square of squaresOf(patch)) {
      const there = this.squares.get(square);
      if (there) there.push(patch);
      else this.squares.set(square, [patch]);
    }
  }

  /** How much of what is taken the patch would cover. */
  covered(patch: Patch): number {
    const met: Patch[] = [];
    for (const square of squaresOf(patch))
      for (const other of this.squares.get(square) ?? [])
        if (overlap(patch, other) > 0 && !met.includes(other)) met.push(other);
    return met.reduce((sum, other) => sum + overlap(patch, other), 0);
  }
}

/** The first of the choices that covers nothing, or else the one that covers least. */
export function clearest<T>(choices: readonly [T, ...T[]], covered: (choice: T) => number): T {
  let [best, least] = [choices[0], Infinity];
  for (const choice of choices) {
    const area = covered(choice);
    if (area === 0) return choice;
    if (area < least) [best, least] = [choice, area];
  }
  return best;
}

/** One drawing of the chart: what the ships and their tags take, and the labels laid since, by who laid them. */
export interface Layout {
  readonly ships: LabelSpace;
  readonly labels: Map<string, Patch[]>;
}

export const Labels = createContext<Layout | null>(null);

export interface Labeller {
  /** How much of the patch would cover something, or be hidden. */
  readonly covered: (patch: Patch) => number;
  readonly take: (patch: Patch) => void;
}

/** Labels are laid in the order in which they are drawn. A piece that is drawn again first gives up its own. */
export function useLabeller(): Labeller {
  const layout = useContext(Labels);
  const own: Patch[] = [];
  const id = useId();
  const labels = (layout?.labels ?? new Map<string, Patch[]>()).set(id, own);
  return {
    covered: (patch) =>
      [...labels.values()]
        .flat()
        .reduce(
          (sum, other) => sum + overlap(patch, other),
          layout ? layout.ships.covered(patch) + layout.ships.hidden(patch) : 0,
        ),
    take: (patch) => void own.push(patch),
  };
}

/** Lays a label of this size at the clearest of these points of the table. */
export function placeLabel(
  labeller: Labeller,
  scale: number,
  size: PixelSize,
  spots: readonly [Point, ...Point[]],
): Point {
  const spot = clearest(spots, (at) => labeller.covered(patchAt(at, scale, size)));
  labeller.take(patchAt(spot, scale, size));
  return spot;
}

import { onTableAt, type PixelSize, type View } from '../../drawing/view.js';
import type { Point } from '../../geometry/point.js';

const MILLISECONDS = 450;

/** The view of this scale that has a point of the table in its middle. */
export function centredOn({ x, y }: Point, k: number, { width, height }: PixelSize): View {
  return { k, x: width / 2 - x * k, y: height / 2 + y * k };
}

/** Eases from one view to another, or jumps for those who want no motion. Returns the way to stop. */
export function fly(from: View, to: View, size: PixelSize, show: (view: View) => void): () => void {
  const middle = { x: size.width / 2, y: size.height / 2 };
  const [start, end] = [onTableAt(from, middle), onTableAt(to, middle)];
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const began = performance.now();
  let frame = 0;
  const step = (): void => {
    const time = still ? 1 : Math.min(1, (performance.now() - began) / MILLISECONDS);
    const eased = time * time * (3 - 2 * time);
    const mix = (a: number, b: number): number => a + (b - a) * eased;
    show(centredOn({ x: mix(start.x, end.x), y: mix(start.y, end.y) }, 1 / mix(1 / from.k, 1 / to.k), size));
    if (time < 1) frame = requestAnimationFrame(step);
  };
  step();
  return () => cancelAnimationFrame(frame);
}

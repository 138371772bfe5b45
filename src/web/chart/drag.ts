import { createContext } from 'preact';
import type { Point } from '../../geometry/point.js';
import { TAP_SLOP, type Camera } from './viewport.js';

/** The camera of the chart that an overlay is drawn on. */
export const ChartCamera = createContext<Camera | null>(null);

/** A drag reports `moving` many times and then `done` once; a key press is `done` at once. */
export type Phase = 'moving' | 'done';

/**
 * Follows a pointer from its press, and reports where the thing that it took hold of at `held` is now.
 * A press that goes nowhere is a tap, and is not reported.
 */
export function follow(
  press: PointerEvent,
  camera: Camera,
  held: Point,
  report: (to: Point, phase: Phase) => void,
): void {
  const start = camera.locate(press);
  const grip = press.target as Element;
  const listening = new AbortController();
  let last: Point | null = null;
  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (!last && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < TAP_SLOP) return;
    // Captured, the pointer is not looked for among a fleet's shapes at each move.
    if (!last && grip.isConnected) grip.setPointerCapture(press.pointerId);
    const now = camera.locate(event);
    last = { x: held.x + now.x - start.x, y: held.y + now.y - start.y };
    report(last, 'moving');
  };
  const end = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    if (last) report(last, 'done');
  };
  addEventListener('pointermove', move, listening);
  addEventListener('pointerup', end, listening);
  addEventListener('pointercancel', end, listening);
}

const ARROWS = new Map<string, Point>([
  ['ArrowUp', { x: 0, y: 1 }],
  ['ArrowDown', { x: 0, y: -1 }],
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
]);

/** Which way an arrow key points, north up. */
export function arrowOf(event: KeyboardEvent): Point | undefined {
  return isShortcut(event) ? undefined : ARROWS.get(event.key);
}

/** Such keys are the browser's. */
export function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

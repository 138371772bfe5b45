// From pointers and keys to what the player means by them.
import { useRef } from 'preact/hooks';
import { boxOf, type DrawnShip } from '../../drawing/drawn-ship.js';
import { nearestInBox } from '../../geometry/box.js';
import { advance, distance, snap, type Point } from '../../geometry/point.js';
import { arrowOf, follow, isShortcut, type Phase } from './drag.js';
import { stepped } from './turn-handle.js';
import type { Camera } from './viewport.js';

export interface Intentions {
  /** A ship was picked or, with null, the open sea. */
  onSelect?: (id: string | null) => void;
  /** With it, ships can be dragged, and moved by the arrow keys. */
  onMove?: (id: string, to: Point, phase: Phase) => void;
  /** With it, the selected ship has a handle to turn her by. */
  onTurn?: (id: string, heading: number, phase: Phase) => void;
  /** Delete was pressed on a ship. */
  onRemove?: (id: string) => void;
}

interface Listeners {
  onPointerDown(event: PointerEvent): void;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
  onKeyUp(event: KeyboardEvent): void;
}

export const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;
const MOVE = { coarse: 0.5, fine: 0.1 };

/** The touch targets of ships close together overlap; the nearest base is the one that was meant. */
function nearestTo(point: Point, ships: readonly DrawnShip[]): DrawnShip | undefined {
  const away = (ship: DrawnShip): number => distance(point, nearestInBox(boxOf(ship), point));
  return ships.reduce((best, ship) => (best && away(best) < away(ship) ? best : ship), ships[0]);
}

function snapped({ x, y }: Point): Point {
  return { x: snap(x), y: snap(y) };
}

export function useIntentions(
  props: Intentions & { ships: readonly DrawnShip[] },
  camera: Camera,
): Listeners {
  const latest = useRef(props);
  latest.current = props;
  const grabbed = useRef(false);
  const { ships, onSelect, onMove, onTurn, onRemove } = props;

  const shipAt = (event: Event): DrawnShip | undefined => {
    const id = (event.target as Element).closest('[data-ship]')?.getAttribute('data-ship');
    return ships.find((ship) => ship.id === id);
  };
  const pointedAt = (event: MouseEvent): DrawnShip | undefined =>
    // A click that a screen reader makes has no place.
    shipAt(event) &&
    (event.type === 'click' && event.detail === 0 ? shipAt(event) : nearestTo(camera.locate(event), ships));

  const shipKey = (event: KeyboardEvent, ship: DrawnShip): boolean => {
    const arrow = arrowOf(event);
    const key = event.key.toLowerCase();
    if (arrow && onMove) {
      const to = snapped(advance(ship, arrow, event.shiftKey ? MOVE.fine : MOVE.coarse));
      onMove(ship.id, to, 'done');
      camera.reveal(to);
    } else if ((key === 'q' || key === 'e') && onTurn) {
      onTurn(ship.id, stepped(ship.heading, key === 'e' ? 1 : -1, event.shiftKey), 'done');
    } else if ((key === 'delete' || key === 'backspace') && onRemove) {
      (event.currentTarget as SVGElement).focus();
      onRemove(ship.id);
    } else if (key === 'enter' || key === ' ') onSelect?.(ship.id);
    else return false;
    return true;
  };

  const viewKey = (event: KeyboardEvent): boolean => {
    const arrow = arrowOf(event);
    if (arrow) camera.panBy(arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
    else if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP);
    else if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') camera.fit();
    else if (event.key === 'Escape') onSelect?.(null);
    else return false;
    return true;
  };

  return {
    onPointerDown(event) {
      grabbed.current = (event.target as Element).closest('[data-grab]') !== null;
      const ship = onMove && event.button === 0 ? pointedAt(event) : undefined;
      if (!ship) return;
      onSelect?.(ship.id);
      follow(event, camera, ship, (to, phase) => latest.current.onMove?.(ship.id, snapped(to), phase));
    },
    onClick(event) {
      const control = (event.target as Element).closest('[role=button]:not([data-ship])');
      if (!control && (!grabbed.current || event.detail === 0)) onSelect?.(pointedAt(event)?.id ?? null);
    },
    onKeyDown(event) {
      if (event.defaultPrevented || isShortcut(event)) return;
      const ship = shipAt(event);
      if ((ship && shipKey(event, ship)) || viewKey(event)) event.preventDefault();
    },
    onKeyUp(event) {
      const ship = event.key === 'Tab' ? shipAt(event) : undefined;
      if (ship) camera.reveal(ship);
    },
  };
}

import type { JSX } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import { Pin, useColours } from '../../drawing/pen.js';
import type { Point } from '../../geometry/point.js';
import { arrowOf, ChartCamera, follow, type Phase } from './drag.js';

export const TURN_GLYPH = 'M5.5 -2.5A6 6 0 1 0 6 1.5M6.5 -7V-2H1.5';
export const SLIDE_GLYPH = 'M-7 0H7M-4 -3L-7 0L-4 3M4 -3L7 0L4 3';

interface HandleProps {
  at: Point;
  label: string;
  /** A stroked path in pixels, within 8 of the origin. */
  glyph: string;
  /** What it sets, for screen readers. */
  value: { now: number; min: number; max: number; text: string };
  onDrag: (to: Point, phase: Phase) => void;
  /** An arrow key: up and right are 1. `fine` is with Shift. */
  onStep: (way: 1 | -1, fine: boolean) => void;
}

/** A knob for an overlay, to drag or to work as a slider. It reports; the overlay decides where it goes. */
export function Handle(props: HandleProps): JSX.Element {
  const { at, label, glyph, value, onStep } = props;
  const { ink, paper } = useColours();
  const camera = useContext(ChartCamera);
  const latest = useRef(props);
  latest.current = props;
  return (
    <Pin at={at}>
      <g
        class="chart-handle"
        data-grab
        role="slider"
        tabindex={0}
        aria-label={label}
        aria-valuenow={value.now}
        aria-valuemin={value.min}
        aria-valuemax={value.max}
        aria-valuetext={value.text}
        onPointerDown={(event) => {
          if (camera && event.button === 0)
            follow(event, camera, at, (to, phase) => latest.current.onDrag(to, phase));
        }}
        onKeyDown={(event) => {
          const arrow = arrowOf(event);
          if (!arrow) return;
          event.preventDefault();
          onStep(arrow.x + arrow.y > 0 ? 1 : -1, event.shiftKey);
        }}
      >
        <circle r="22" fill="transparent" />
        <circle class="focus-ring" r="17" />
        <circle r="13" fill={paper} stroke={ink} stroke-width="1.5" />
        <path
          d={glyph}
          fill="none"
          stroke={ink}
          stroke-width="1.6"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      </g>
    </Pin>
  );
}

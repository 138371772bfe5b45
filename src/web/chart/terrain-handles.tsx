import type { JSX } from 'preact';
import { useScale } from '../../drawing/pen.js';
import type { Circle } from '../../geometry/circle.js';
import { distance } from '../../geometry/point.js';
import { formatLimit } from '../../text/figures.js';
import { scenariosWords } from '../../text/screens/scenarios.js';
import type { Phase } from './drag.js';
import { Handle, SLIDE_GLYPH } from './handle.js';
import { LEAST_RADIUS, type Terrain } from '../scenarios/edits.js';
import { useSettings } from '../settings.js';

const MOVE_GLYPH = `${SLIDE_GLYPH}M0 -7V7M-3 -4L0 -7L3 -4M-3 4L0 7L3 4`;
/** In pixels, so that the two handles of a small circle do not cover each other. */
const APART = 44;

interface TerrainHandlesProps {
  kind: Terrain;
  circles: readonly Circle[];
  /** The greatest radius or place. */
  most: number;
  onChange: (at: number, to: Partial<Circle>, phase: Phase) => void;
}

/** Two for each island or shoal: one at its middle to move it by, and one off its east side for its size. */
export function TerrainHandles({ kind, circles, most, onChange }: TerrainHandlesProps): JSX.Element {
  const { language, unit } = useSettings();
  const say = scenariosWords(language);
  const offing = APART / 2 / useScale();
  const valueOf = (now: number, min: number): { now: number; min: number; max: number; text: string } => ({
    now,
    min,
    max: most,
    text: formatLimit(language, now, unit),
  });
  return (
    <>
      {circles.map((circle, at) => {
        const { x, y, radius } = circle;
        const change = (to: Partial<Circle>, phase: Phase = 'done'): void => onChange(at, to, phase);
        return (
          <g key={at}>
            <Handle
              at={{ x: x + radius + offing, y }}
              label={say(`${kind}.size`, { number: at + 1 })}
              glyph={SLIDE_GLYPH}
              value={valueOf(radius, LEAST_RADIUS)}
              onDrag={(to, phase) =>
                change({ radius: Math.round((distance(to, circle) - offing) * 10) / 10 }, phase)
              }
              onStep={(way, fine) => change({ radius: radius + way * (fine ? 0.1 : 0.5) })}
            />
            <Handle
              at={circle}
              label={say(`${kind}.move`, { number: at + 1 })}
              glyph={MOVE_GLYPH}
              value={valueOf(x, 0)}
              onDrag={change}
              onStep={(way, fine) => change({ x: x + way * (fine ? 0.1 : 0.5) })}
            />
          </g>
        );
      })}
    </>
  );
}

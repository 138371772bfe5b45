import type { JSX } from 'preact';
import { Lettering, Pin, useColours, xy } from '../../drawing/pen.js';
import { advance, rightOf, towards, type Point } from '../../geometry/point.js';

interface ShotEffectProps {
  from: Point;
  to: Point;
  /** What rises from the target, such as the damage. */
  text?: string;
}

const GUNS = [-0.8, 0.4, -0.4, 0.8, 0];

/** Smoke and shot, played once when it is first drawn: give each shot a new `key`. It leaves nothing behind. */
export function ShotEffect({ from, to, text }: ShotEffectProps): JSX.Element {
  const { ink, canvas, flame, danger } = useColours();
  const along = rightOf(towards(from, to));
  return (
    <g class="shot-effect" aria-hidden="true">
      {GUNS.map((offset, index) => {
        const gun = advance(from, along, offset);
        const style = {
          '--delay': `${index * 60}ms`,
          '--x': `${to.x - gun.x}px`,
          '--y': `${gun.y - to.y}px`,
        };
        return (
          <g key={index} transform={`translate(${xy(gun)})`} style={style}>
            <circle class="smoke" r="0.55" fill={canvas} />
            <circle class="flash" r="0.25" fill={flame} />
            <circle class="ball" r="0.08" fill={ink} />
          </g>
        );
      })}
      {text !== undefined && (
        <Pin at={to}>
          <g class="shot-damage">
            <Lettering text={text} size={28} colour={danger} />
          </g>
        </Pin>
      )}
    </g>
  );
}

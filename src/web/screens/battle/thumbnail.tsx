import type { JSX } from 'preact';
import type { Setup } from '../../../battle/setup.js';
import { figuresOf, outlinesOf } from '../../../drawing/figure.js';
import { Hull } from '../../../drawing/hull.js';
import { Islands } from '../../../drawing/land.js';
import { sideColour } from '../../../drawing/palette.js';
import { Scale, stroke, through, useColours, xy } from '../../../drawing/pen.js';
import { CompassRose, Sea } from '../../../drawing/sea.js';
import { extentOf, transformOf, viewOf } from '../../../drawing/view.js';
import { direction } from '../../../geometry/compass.js';
import { advance } from '../../../geometry/point.js';
import type { Rules } from '../../../rules/ruleset.js';

const SIZE = { width: 400, height: 300 };
const WAKE = 5;

/** A battle's opening position, in small. */
export function Thumbnail({ rules, setup }: { rules: Rules; setup: Setup }): JSX.Element {
  const colours = useColours();
  const figures = figuresOf(rules, setup.ships);
  const view = viewOf([...outlinesOf(figures), ...setup.islands.flatMap(extentOf)], SIZE);
  return (
    <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Sea view={view} size={SIZE} />
      <Scale.Provider value={view.k}>
        <g transform={transformOf(view)}>
          <Islands islands={setup.islands} />
          {figures.map((figure) => (
            <g key={figure.id}>
              {figure.sails !== 'anchored' && (
                <path
                  d={through([figure, advance(figure, direction(figure.heading), -WAKE)])}
                  {...stroke(sideColour(colours, figure.side), 1.5, '2 3')}
                />
              )}
              <g transform={`translate(${xy(figure)}) rotate(${figure.heading})`}>
                <Hull {...figure} />
              </g>
            </g>
          ))}
        </g>
      </Scale.Provider>
      <CompassRose x={SIZE.width - 44} y={62} radius={22} wind={setup.wind} />
    </svg>
  );
}

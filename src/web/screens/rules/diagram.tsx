import type { JSX } from 'preact';
import { Fields } from '../../../drawing/fields.js';
import { drawnShips } from '../../../drawing/drawn-ship.js';
import { Hull } from '../../../drawing/hull.js';
import { Lettering, Pin, Scale, Slip, xy } from '../../../drawing/pen.js';
import { Sea } from '../../../drawing/sea.js';
import { shotFrame, ShotMarks } from '../../../drawing/shot.js';
import { beside, tagSize } from '../../../drawing/tags.js';
import { extentOf, transformOf, viewOf } from '../../../drawing/view.js';
import { advance } from '../../../geometry/point.js';
import { aimShot } from '../../../gunnery/aim.js';
import { fieldOf } from '../../../gunnery/field.js';
import { greatestRange, gunsAt } from '../../../gunnery/range.js';
import type { Ruleset } from '../../../rules/ruleset.js';
import { baseOf, shipById, type Ship } from '../../../rules/ship.js';
import { mountOf, POSITIONS } from '../../../rules/terms.js';
import { formatSetting } from '../../../text/rules/labels.js';
import type { DiagramName } from '../../../text/rules/book.js';
import { rulesWords } from '../../../text/screens/rules.js';
import { explainRefusal, type Narrator } from '../../../text/shot/summary.js';
import { terms } from '../../../text/terms.js';
import { useNarrator } from '../../narrator.js';
import { sceneFor } from './scenes.js';

const SIZE = { width: 380, height: 230 };
/** These need less margin than the chart leaves for its handles. */
const SPARE = 28;

function FieldNames({
  narrator: { language, ruleset },
  ship,
}: {
  narrator: Narrator;
  ship: Ship;
}): JSX.Element {
  const { rules } = ruleset;
  return (
    <>
      {POSITIONS.map((position) => {
        const { guns, outward } = fieldOf(rules, baseOf(rules, ship), position);
        const mount = mountOf(position);
        const angle = formatSetting(language, `arcs.${mount}`, rules.arcs[mount]);
        return (
          <Pin key={position} at={advance(guns, outward, rules.bases[ship.size].length * 0.55)}>
            <Slip text={`${terms(language)(`position.${position}`)} ${angle}`} />
          </Pin>
        );
      })}
    </>
  );
}

/** The engine rules on the scene, and both the marks and the verdict in the caption are its own. */
export function Diagram({ ruleset, name }: { ruleset: Ruleset; name: DiagramName }): JSX.Element {
  const { scene, shot } = sceneFor(ruleset.rules, name);
  const narrator = useNarrator(ruleset, scene.ships);
  const term = terms(narrator.language);
  const ruling = aimShot(scene, shot);
  const firer = shipById(scene.ships, shot.by);
  const figures = drawnShips(scene.rules, scene.ships);
  const frame =
    name === 'fields'
      ? extentOf({ x: 0, y: 0, radius: scene.rules.bases[firer.size].length * 0.85 })
      : [
          ...shotFrame({ scene, shot, ruling }),
          { x: name === 'bands' ? greatestRange(scene.rules, gunsAt(firer, shot.from)) + 1.5 : 0, y: 0 },
        ];
  const wide = viewOf(frame, { width: SIZE.width + 2 * SPARE, height: SIZE.height + 2 * SPARE });
  const view = { k: wide.k, x: wide.x - SPARE, y: wide.y - SPARE };
  const caption = (): string => {
    if (name !== 'fields' && !ruling.ok) return explainRefusal(narrator, ruling, shot, scene.ships);
    if (name === 'fields' || name === 'bands' || name === 'scatter')
      return rulesWords(narrator.language)(`diagram.${name}`);
    const laid = ruling.ok ? ruling : null;
    const onRake = name === 'tee' || name === 'notTee';
    return `${onRake ? term(`rake.${laid?.raking?.rake ?? 'none'}`) : term(`sight.${laid?.measure?.sight ?? 'clear'}`)}.`;
  };
  return (
    <figure>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden="true">
        <Sea view={view} size={SIZE} />
        <Scale.Provider value={view.k}>
          <g transform={transformOf(view)}>
            {name === 'fields' ? (
              <Fields narrator={narrator} ship={firer} />
            ) : (
              <Fields
                narrator={narrator}
                ship={firer}
                positions={[shot.from]}
                active={name === 'bands' ? shot.from : undefined}
              />
            )}
            {figures.map((figure) => (
              <g key={figure.id} transform={`translate(${xy(figure)}) rotate(${figure.heading})`}>
                <Hull {...figure} />
              </g>
            ))}
            {name === 'fields' ? (
              <FieldNames narrator={narrator} ship={firer} />
            ) : (
              <ShotMarks narrator={narrator} scene={scene} shot={shot} ruling={ruling} />
            )}
            {name !== 'fields' &&
              figures.map((figure) => (
                <Pin
                  key={figure.id}
                  at={beside(figure, view.k, tagSize(figure, true), figure.y >= 0 ? 'above' : 'below')}
                >
                  <Lettering
                    text={figure.name}
                    x={figure.y < 0 ? 24 : 0}
                    y={figure.y < 0 ? -22 : 10}
                    size={15}
                  />
                </Pin>
              ))}
          </g>
        </Scale.Provider>
      </svg>
      <figcaption>{caption()}</figcaption>
    </figure>
  );
}

// What has happened, drawn where it happened.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BattleRecord, Entry } from '../../../battle/record.js';
import { reportOf } from '../../../battle/report.js';
import type { Battle } from '../../../battle/state.js';
import { sidesOf } from '../../../drawing/figure.js';
import { sideColour } from '../../../drawing/palette.js';
import { Lettering, Pin, stroke, through, useColours } from '../../../drawing/pen.js';
import { Ghost } from '../../../drawing/ship.js';
import { fieldOf } from '../../../gunnery/field.js';
import { damageTo } from '../../../gunnery/roll.js';
import { baseOf, onTable, shipById } from '../../../rules/ship.js';
import { eventLine, type BattleNarrator } from '../../../text/battle-log.js';
import { formatSigned } from '../../../text/figures.js';
import { battleWords } from '../../../text/screens/battle.js';
import type { ShownDie } from '../../../text/shot.js';
import { ShotEffect } from '../../chart/shot-effect.js';
import { Die } from '../../ui/die.js';
import { figureIn } from './course-marks.js';

/** Every ship's track over the first `count` orders, ending in a ghost where she was lost. */
export function Tracks({
  record,
  count,
  battle,
}: {
  record: BattleRecord;
  count: number;
  battle: Battle;
}): JSX.Element {
  const colours = useColours();
  const sides = sidesOf(battle.ships);
  const reports = useMemo(
    () => reportOf({ ...record, entries: record.entries.slice(0, count) }),
    [record, count],
  );
  return (
    <g class="tracks" aria-hidden="true">
      {reports.map(({ ship: id, track }) => {
        const ship = shipById(battle.ships, id);
        return (
          <g key={id}>
            <path
              d={through(track)}
              fill="none"
              stroke-linejoin="round"
              opacity="0.75"
              {...stroke(sideColour(colours, sides.indexOf(ship.side)), 2, '6 3')}
            />
            {!onTable(ship) && <Ghost figure={figureIn(battle, ship)} />}
          </g>
        );
      })}
    </g>
  );
}

const DIE = 24;
const DICE_A_ROW = 8;

/** In rows above the ship, under what they did to her. In pixels. */
function ThrownDice({ dice, toll }: { dice: readonly ShownDie[]; toll: string }): JSX.Element {
  const { danger } = useColours();
  const left = (-Math.min(dice.length, DICE_A_ROW) * DIE) / 2;
  const top = -22 - Math.ceil(dice.length / DICE_A_ROW) * DIE;
  return (
    <g class="thrown" style={{ '--die': `${DIE}px` }}>
      <Lettering text={toll} y={top - 5} size={20} colour={danger} />
      {dice.map((die, index) => (
        <svg
          key={index}
          x={left + (index % DICE_A_ROW) * DIE}
          y={top + Math.floor(index / DICE_A_ROW) * DIE}
          width={DIE}
          height={DIE}
        >
          <Die {...die} />
        </svg>
      ))}
    </g>
  );
}

interface SmokeProps {
  narrator: BattleNarrator;
  entry: Entry;
  battle: Battle;
}

/** The shots of the order just shown. */
export function Smoke({ narrator, entry, battle }: SmokeProps): JSX.Element {
  const say = battleWords(narrator.language);
  const { danger } = useColours();
  const { rules, ships } = battle;
  return (
    <g aria-hidden="true">
      {entry.events.map((event, index) => {
        if (event.type === 'sunk' || event.type === 'blewUp')
          return <Ghost key={index} figure={figureIn(battle, shipById(ships, event.ship))} />;
        if (event.type !== 'shot') return null;
        const { plan, outcome } = event;
        const [firer, target] = [shipById(ships, plan.firer), shipById(ships, plan.target)];
        const from = plan.salvo ? fieldOf(rules, baseOf(rules, firer), plan.salvo.position).guns : firer;
        const damage = damageTo(outcome, plan.target);
        return (
          <g key={index}>
            <path d={through([from, target])} opacity="0.6" {...stroke(danger, 1.5, '1 4')} />
            <ShotEffect from={from} to={target} />
            <Pin at={target}>
              <ThrownDice
                dice={eventLine(narrator, event)?.dice ?? []}
                toll={damage === 0 ? say('miss') : formatSigned(-damage)}
              />
            </Pin>
          </g>
        );
      })}
    </g>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Correction } from '../../../battle/orders.js';
import { yetToAct, type Battle } from '../../../battle/state.js';
import { Fields } from '../../../drawing/fields.js';
import { figuresOf } from '../../../drawing/figure.js';
import { Lettering, Pin } from '../../../drawing/pen.js';
import { Ghost } from '../../../drawing/ship.js';
import { ShotMarks } from '../../../drawing/shot.js';
import { aimShot } from '../../../gunnery/aim.js';
import { findShip } from '../../../rules/ship.js';
import type { BattleNarrator } from '../../../text/battle-narrator.js';
import { battleWords } from '../../../text/screens/battle.js';
import { Chart } from '../../chart/chart.js';
import type { Phase } from '../../chart/drag.js';
import type { Conduct } from './conduct.js';
import { CourseAhead, CourseNotes, figureIn, loadedOf, Stretches, TurnArc } from './course-marks.js';
import { occasionOf } from './draft.js';
import { awaitedShip, frameOf } from './framing.js';
import { byMean, type Offer } from './offers.js';
import type { Outlook } from './outlook.js';

function OfferMarks({ narrator, offer }: { narrator: BattleNarrator; offer: Offer }): JSX.Element {
  const { battle, ship, order, aimed, when } = offer;
  const shot = { ...order, by: ship.id, timing: aimed.plan.salvo?.timing };
  return (
    <>
      {when !== 'here' && <Ghost figure={figureIn(battle, ship)} />}
      <ShotMarks narrator={narrator} scene={battle} shot={shot} ruling={aimShot(battle, shot)} />
    </>
  );
}

interface BoardProps {
  narrator: BattleNarrator;
  battle: Battle;
  /** Null when no order is this player's to give. */
  outlook: Outlook | null;
  conduct: Conduct;
  inspected: string | null;
  onInspect: (id: string | null) => void;
  /** With it, the umpire may drag and turn any ship. */
  onCorrect?: (id: string, changes: Correction) => Promise<unknown>;
  under?: ComponentChildren;
  children?: ComponentChildren;
}

export function Board(props: BoardProps): JSX.Element {
  const { narrator, battle, outlook, conduct, inspected, onCorrect } = props;
  const [held, hold] = useState<{ id: string; changes: Correction } | null>(null);
  const correct = (id: string, changes: Correction, phase: Phase): void => {
    hold({ id, changes });
    if (phase === 'done') void onCorrect?.(id, changes).finally(() => hold(null));
  };
  const helm = outlook?.helm ?? null;
  const ships = (helm?.turned.battle ?? battle).ships.map((ship) =>
    ship.id === held?.id ? { ...ship, ...held.changes } : ship,
  );
  const selected = findShip(ships, inspected ?? awaitedShip(battle)?.id ?? '');
  const next = findShip(ships, yetToAct(battle)[0] ?? '');
  const offers = outlook?.offers ?? [];
  const aimed = outlook?.due ?? offers.toSorted(byMean)[0];
  const sliding = aimed?.stretch ? aimed : (offers.find(({ stretch }) => stretch !== null) ?? null);
  const frame = useMemo(() => frameOf(battle), [battle]);
  return (
    <Chart
      ships={figuresOf(battle.rules, ships)}
      islands={battle.islands}
      table={battle.setup}
      wind={battle.wind}
      selected={selected?.id}
      frame={frame}
      frameKey={occasionOf(battle)}
      glide={!onCorrect && !helm?.degrees}
      onSelect={props.onInspect}
      onMove={onCorrect && ((id, { x, y }, phase) => correct(id, { x, y }, phase))}
      onTurn={onCorrect && ((id, heading, phase) => correct(id, { heading }, phase))}
      under={
        <>
          {props.under}
          {selected?.status === 'fighting' && (outlook || inspected) && (
            <Fields
              narrator={narrator}
              ship={selected}
              positions={loadedOf(selected)}
              active={inspected === null && aimed?.when === 'here' ? aimed.order.from : undefined}
            />
          )}
          {helm && <CourseAhead narrator={narrator} helm={helm} />}
        </>
      }
    >
      {next && (
        <g aria-hidden="true">
          <Pin at={next}>
            <Lettering text={battleWords(narrator.language)('mark.next')} y={-20} size={12} />
          </Pin>
        </g>
      )}
      {aimed && <OfferMarks narrator={narrator} offer={aimed} />}
      {props.children}
      {helm && <CourseNotes narrator={narrator} helm={helm} />}
      {helm && helm.limits.port + helm.limits.starboard > 0 && (
        <TurnArc narrator={narrator} helm={helm} amend={conduct.amend} />
      )}
      {helm && (
        <Stretches narrator={narrator} helm={helm} offers={offers} inHand={sliding} amend={conduct.amend} />
      )}
    </Chart>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../../../battle/state.js';
import type { Advice } from '../../../../captain/advice.js';
import { Pin, Slip, stroke, through, useColours, midway } from '../../../../drawing/pen.js';
import { Ghost } from '../../../../drawing/ship.js';
import { shipById } from '../../../../rules/ship.js';
import { orderName } from '../../../../text/battle/orders.js';
import { reasonText } from '../../../../text/battle/captain-reasons.js';
import { formatNumber } from '../../../../text/figures.js';
import { battleWords } from '../../../../text/screens/battle.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { ask } from '../../../captains/ask.js';
import { useSay } from '../../../settings.js';
import { toast } from '../../../ui/toast.js';
import { figureIn } from '../chart/course-marks.js';

export interface AdviceState {
  /** Only while the battle stands as it did when it was asked for. */
  readonly advice: Advice | null;
  readonly seek: () => void;
  readonly dismiss: () => void;
}

export function useAdvice(battle: Battle): AdviceState {
  const say = useSay(battleWords);
  const [given, setGiven] = useState<{ battle: Battle; advice: Advice | null } | null>(null);
  return {
    advice: given?.battle === battle ? given.advice : null,
    seek: () =>
      void ask({ kind: 'advise', battle }).then(
        (advice) => setGiven({ battle, advice }),
        () => toast(say('captainFailed')),
      ),
    dismiss: () => setGiven(null),
  };
}

interface AdviceProps {
  narrator: BattleNarrator;
  battle: Battle;
  advice: Advice;
}

export function AdviceSteps({ narrator, advice: { steps } }: Omit<AdviceProps, 'battle'>): JSX.Element {
  const reasons = steps.map(({ why }) => reasonText(narrator, why));
  return (
    <ol class="steps">
      {steps.map(({ order }, index) => (
        <li key={index}>
          <b>{orderName(narrator, order)}</b>
          {reasons[index] !== reasons[index - 1] && <span class="muted"> {reasons[index]}</span>}
        </li>
      ))}
    </ol>
  );
}

export function AdviceMarks({
  narrator: { language },
  battle,
  advice: { ship: id, steps },
}: AdviceProps): JSX.Element {
  const { rake, danger } = useColours();
  const ship = shipById(battle.ships, id);
  return (
    <g class="advice-marks" aria-hidden="true">
      <path
        d={through([ship, ...steps.map(({ pose }) => pose)])}
        fill="none"
        stroke-linejoin="round"
        {...stroke(rake, 3)}
      />
      {steps.map(({ pose, shot }, index) => {
        const target = shot && shipById(battle.ships, shot.plan.target);
        return (
          <g key={index}>
            {(shot || index === steps.length - 1) && (
              <Ghost figure={figureIn(battle, { ...ship, ...pose })} />
            )}
            {target && (
              <>
                <path d={through([pose, target])} {...stroke(danger, 2, '6 4')} />
                <Pin at={midway(pose, target)}>
                  <Slip
                    text={battleWords(language)('mark.shot', {
                      mean: formatNumber(language, shot.damage, 1),
                    })}
                    colour={danger}
                  />
                </Pin>
              </>
            )}
          </g>
        );
      })}
    </g>
  );
}

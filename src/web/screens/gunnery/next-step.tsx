import type { ComponentChildren } from 'preact';
import { DiceError } from '../../../dice/scripted.js';
import type { Situation } from '../../../gunnery/ruling.js';
import { tableDice } from '../../../gunnery/table-dice.js';
import { gunneryWords } from '../../../text/screens/gunnery.js';
import { explainRefusal, explainResult, shotHeadline, type Narrator } from '../../../text/shot/summary.js';
import { appDice } from '../../rolling.js';
import { ICONS } from '../../ui/icon.js';
import { StandingMark } from '../../ui/standing.js';
import { toast } from '../../ui/toast.js';
import { applyShot, dismissRuling, edit, takeBackShot } from './situation-history.js';
import { fireShot, type SituationStep } from './step.js';
import { withRoomFor } from './edits.js';
import { ShotSummary } from './shot-details.js';
import { refusalStanding, type AimedShot } from './aimed-shot.js';

interface Action {
  readonly label: string;
  readonly icon?: string;
  /** Without it, the action cannot be taken now; the prompt says why. */
  readonly run?: () => void;
}

/** What the panel says and offers. */
interface NextStep {
  readonly prompt: string;
  readonly detail: ComponentChildren;
  readonly other: Action;
  readonly primary: Action;
}

function fire({ language }: Narrator, situation: Situation): void {
  try {
    applyShot(fireShot(situation, tableDice(situation.dice, appDice())));
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    edit((now) => ({ ...now, dice: {} }));
    toast(gunneryWords(language)('givenDiceUnfit'));
  }
}

export function nextStepOf(
  narrator: Narrator,
  { situation, fired }: SituationStep,
  aimed: AimedShot,
  selected: string | null,
  typeDice: () => void,
): NextStep {
  const say = gunneryWords(narrator.language);
  const { nameOf } = narrator;
  if (fired) {
    const { plan, outcome, sunk } = fired.ruling;
    return {
      prompt: explainResult(narrator, plan, outcome, sunk),
      detail: `${shotHeadline(narrator, plan)}.`,
      other: { label: say('takeBack'), icon: ICONS.undo, run: takeBackShot },
      primary: { label: say('nextShot'), run: dismissRuling },
    };
  }
  const { ruling, shot, misplaced } = aimed;
  const other = { label: say('typeDice'), icon: ICONS.die };
  const primary = { label: say('fire'), icon: ICONS.cannon };
  const ship = misplaced.find(({ id }) => id === selected) ?? misplaced[0];
  if (ship) {
    const second = misplaced.find((each) => each !== ship);
    return {
      prompt: say(second ? 'overlap' : 'aground', {
        ship: nameOf(ship.id),
        other: second ? nameOf(second.id) : '',
      }),
      detail: say('misplaced'),
      other,
      primary: { label: say('makeRoom'), run: () => edit((now) => withRoomFor(now, ship.id)) },
    };
  }
  if (!ruling.ok)
    return {
      prompt: say('noShot'),
      detail: (
        <>
          {explainRefusal(narrator, ruling, shot, situation.ships)}
          <StandingMark standing={refusalStanding(narrator, aimed)} />
        </>
      ),
      other,
      primary,
    };
  return {
    prompt: shotHeadline(narrator, ruling.plan),
    detail: <ShotSummary narrator={narrator} plan={ruling.plan} />,
    other: { ...other, run: typeDice },
    primary: { ...primary, run: () => fire(narrator, situation) },
  };
}

// The awaited ship's controls.
import type { JSX } from 'preact';
import { Component, type ComponentChild, type ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { yetToAct } from '../../../../battle/state.js';
import type { BattleNarrator } from '../../../../text/battle/narrator.js';
import { battleWords } from '../../../../text/screens/battle.js';
import { useSay } from '../../../settings.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Sheet } from '../../../ui/sheet.js';
import type { Action } from '../choices/next-step.js';
import type { Commanding } from '../choices/commanding.js';
import { barredActionsOf, otherActionsOf } from '../choices/other-actions.js';
import { SailsChoice, TurnControl } from './sails-and-turn.js';
import type { Choices } from '../choices/choices.js';
import { ShotList } from './shot-list.js';
import { warningsOf } from '../choices/warnings.js';

interface HeldProps {
  still: boolean;
  children: ComponentChildren;
}

class Kept extends Component<HeldProps> {
  override shouldComponentUpdate({ still }: HeldProps): boolean {
    return !still;
  }

  override render({ children }: HeldProps): ComponentChild {
    return <>{children}</>;
  }
}

/** While `still`, it stays as it was, faded. Laying out the panel afresh is too much for each frame of a drag. */
function Frozen(props: HeldProps): JSX.Element {
  return (
    <div class="stack held" aria-busy={props.still}>
      <Kept {...props} />
    </div>
  );
}

interface ActionButtonProps {
  action: Action;
  conduct: Commanding;
  primary?: boolean;
}

/** It is never disabled outright, or the keyboard's focus would be lost at each order. */
export function ActionButton({ action, conduct, primary }: ActionButtonProps): JSX.Element {
  const ready = !conduct.busy;
  const say = useSay(battleWords);
  const [asking, setAsking] = useState(false);
  const { label, note, orders, warning } = action;
  const give = (): void => conduct.give(orders);
  return (
    <>
      <Button
        kind={primary ? 'primary' : 'plain'}
        class="action"
        aria-disabled={!ready}
        onClick={() => ready && (warning === undefined ? give() : setAsking(true))}
      >
        {label} {note && <small>{note}</small>}
      </Button>
      {asking && (
        <Confirm
          title={`${label}?`}
          yes={label}
          no={say('stayIn')}
          onYes={give}
          onClose={() => setAsking(false)}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}

interface BridgeProps {
  narrator: BattleNarrator;
  outlook: Choices;
  conduct: Commanding;
}

export function ShipControls(props: BridgeProps): JSX.Element {
  const { narrator, outlook, conduct } = props;
  const say = battleWords(narrator.language);
  const [asking, setAsking] = useState(false);
  const { helm } = outlook;
  if (helm === null) {
    const [offer] = outlook.offers;
    return (
      <>
        <ShotList {...props} />
        {offer && yetToAct(offer.battle).includes(offer.ship.id) && (
          <p class="notice warnings">{say('warn.yetToAct')}</p>
        )}
      </>
    );
  }
  const warnings = warningsOf(narrator, helm);
  return (
    <>
      <SailsChoice helm={helm} amend={conduct.amend} />
      {helm.limits.port + helm.limits.starboard > 0 && <TurnControl helm={helm} amend={conduct.amend} />}
      <Frozen still={conduct.draft.swinging}>
        {warnings.length > 0 && <p class="notice warnings">{warnings.join('\n')}</p>}
        <ShotList {...props} />
        <div class="row">
          {otherActionsOf(narrator, helm).map((action) => (
            <ActionButton key={action.label} action={action} conduct={conduct} />
          ))}
          <Button kind="quiet" class="why-not" onClick={() => setAsking(true)}>
            {say('whyNot')}
          </Button>
        </div>
      </Frozen>
      {asking && (
        <Sheet title={say('whyNot')} onClose={() => setAsking(false)}>
          <dl class="hindrances" tabIndex={0}>
            {barredActionsOf(narrator, helm).map(({ order, why }) => (
              <div key={order}>
                <dt>{order}</dt>
                <dd>{why}</dd>
              </div>
            ))}
          </dl>
        </Sheet>
      )}
    </>
  );
}

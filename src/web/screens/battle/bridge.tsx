// The awaited ship's controls.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleNarrator } from '../../../text/battle-narrator.js';
import { battleWords } from '../../../text/screens/battle.js';
import { Button } from '../../ui/button.js';
import { Sheet } from '../../ui/sheet.js';
import type { Action } from './call.js';
import type { Conduct } from './conduct.js';
import { deedsOf, hindrancesOf } from './deeds.js';
import { SailsChoice, Wheel } from './helm.js';
import type { Outlook } from './outlook.js';
import { ShotList } from './shot-list.js';
import { warningsOf } from './warnings.js';

interface ActionButtonProps {
  action: Action;
  conduct: Conduct;
  primary?: boolean;
}

/** It is never disabled outright, or the keyboard's focus would be lost at each order. */
export function ActionButton({ action, conduct, primary }: ActionButtonProps): JSX.Element {
  return (
    <Button
      kind={primary ? 'primary' : 'plain'}
      class="action"
      aria-disabled={conduct.busy}
      onClick={() => conduct.give(action.orders)}
    >
      {action.label} {action.note && <small>{action.note}</small>}
    </Button>
  );
}

interface BridgeProps {
  narrator: BattleNarrator;
  outlook: Outlook;
  conduct: Conduct;
}

export function Bridge(props: BridgeProps): JSX.Element {
  const { narrator, outlook, conduct } = props;
  const say = battleWords(narrator.language);
  const [asking, setAsking] = useState(false);
  const { helm } = outlook;
  if (helm === null) return <ShotList {...props} />;
  const warnings = warningsOf(narrator, helm);
  return (
    <>
      <SailsChoice helm={helm} amend={conduct.amend} />
      {helm.limits.port + helm.limits.starboard > 0 && <Wheel helm={helm} amend={conduct.amend} />}
      {warnings.length > 0 && <p class="notice warnings">{warnings.join('\n')}</p>}
      <ShotList {...props} />
      <div class="row">
        {deedsOf(narrator, helm).map((action) => (
          <ActionButton key={action.label} action={action} conduct={conduct} />
        ))}
        <Button kind="quiet" class="why-not" onClick={() => setAsking(true)}>
          {say('whyNot')}
        </Button>
      </div>
      {asking && (
        <Sheet title={say('whyNot')} onClose={() => setAsking(false)}>
          <dl class="hindrances" tabIndex={0}>
            {hindrancesOf(narrator, helm).map(({ order, why }) => (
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

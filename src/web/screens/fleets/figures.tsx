import type { JSX } from 'preact';
import type { Refit } from '../../../rules/fleet-ship.js';
import type { FleetShip } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';
import { fleetWords } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { ProfileFields } from '../../fleets/profile-fields.js';
import { useSay } from '../../settings.js';
import { NumberField } from '../../ui/fields.js';
import { NationField } from './fleet-details.js';

interface FiguresProps {
  ship: FleetShip;
  set: (change: Partial<FleetShip>) => void;
  fit: (change: Refit) => void;
}

/** Her card, with her costs and her nation. */
export function Figures({ ship, set, fit }: FiguresProps): JSX.Element {
  const [say, word] = [useSay(fleetsWords), useSay(fleetWords)];
  const most = LIMITS.points;
  return (
    <div class="stack">
      <p class="muted">{say('figuresHint')}</p>
      <ProfileFields profile={ship} onChange={set} />
      <div class="columns">
        <NumberField
          label={word('hullCost')}
          value={ship.hullCost}
          min={0}
          max={most}
          onChange={(hullCost) => fit({ hullCost })}
        />
        <NumberField
          label={say('totalCost')}
          value={ship.cost}
          min={0}
          max={most}
          onChange={(cost) => set({ cost })}
        />
        <NationField value={ship.nation} none={say('fleetsNation')} onChange={(nation) => fit({ nation })} />
      </div>
    </div>
  );
}

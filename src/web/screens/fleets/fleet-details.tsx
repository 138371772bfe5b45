import type { JSX } from 'preact';
import { withFlag } from '../../../rules/fleet-ship.js';
import { knownNation, type Flag, type Fleet } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';
import { fleetWords, nationName } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { rulesetInForce } from '../../ruleset-in-force.js';
import { useSay, useSettings } from '../../settings.js';
import { useStore } from '../../store.js';
import { NumberField, optionsOf, Select, TextField, Toggle } from '../../ui/fields.js';
import type { Edit } from './edits.js';
import { NotesField } from './parts.js';

interface NationProps {
  value: string;
  /** What no nation is called here. */
  none: string;
  onChange: (nation: string) => void;
}

export function NationField({ value, none, onChange }: NationProps): JSX.Element {
  const { language } = useSettings();
  const { rules } = useStore(rulesetInForce);
  const chosen = knownNation(value, rules) ?? value;
  const nations = [...new Set(['', ...rules.definitions.nations.map(({ id }) => id), chosen])];
  const options = optionsOf(nations, (nation) => nationName(language, nation, rules) || none);
  return (
    <Select label={fleetWords(language)('nation')} value={chosen} options={options} onChange={onChange} />
  );
}

/** What belongs to the fleet as a whole. */
export function FleetDetails({ fleet, edit }: { fleet: Fleet; edit: Edit }): JSX.Element {
  const [say, word] = [useSay(fleetsWords), useSay(fleetWords)];
  const set = (change: Partial<Fleet>): void => edit((now) => ({ ...now, ...change }));
  const reflag = (change: Partial<Flag>): void =>
    edit((now) => withFlag(rulesetInForce.get().rules, now, change));
  const most = LIMITS.points;
  return (
    <>
      <div class="fleet-name">
        <TextField label={say('fleetName')} optional value={fleet.name} onChange={(name) => set({ name })} />
      </div>
      <div class="columns">
        <NationField value={fleet.nation} none={say('noNation')} onChange={(nation) => reflag({ nation })} />
        <NumberField
          label={say('limit')}
          value={fleet.limit ?? 0}
          min={0}
          max={most}
          onChange={(limit) => set({ limit: limit || null })}
        />
      </div>
      <details class="fold">
        <summary>
          {say('more')} {fleet.notes.length > 0 && `(${fleet.notes.length})`}
        </summary>
        <div class="stack">
          <NotesField notes={fleet.notes} onChange={(notes) => set({ notes })} />
          <Toggle
            label={word('nationalRules')}
            hint={say('nationalHint')}
            value={fleet.nationalRules}
            onChange={(nationalRules) => reflag({ nationalRules })}
          />
          <NumberField
            label={word('extraCost')}
            value={fleet.extraCost}
            min={-most}
            max={most}
            onChange={(extraCost) => set({ extraCost })}
          />
        </div>
      </details>
    </>
  );
}

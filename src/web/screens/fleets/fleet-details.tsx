import type { JSX } from 'preact';
import { knownNation, type Fleet } from '../../../rules/fleet.js';
import { LIMITS } from '../../../rules/limits.js';
import { NATIONS } from '../../../rules/terms.js';
import { fleetWords, nationName } from '../../../text/fleet/fleet.js';
import { fleetsWords } from '../../../text/screens/fleets.js';
import { useSay, useSettings } from '../../settings.js';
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
  const nations = ['', ...NATIONS, ...(value === '' || knownNation(value) ? [] : [value])];
  const options = optionsOf(nations, (nation) => nationName(language, nation) || none);
  return (
    <Select label={fleetWords(language)('nation')} value={value} options={options} onChange={onChange} />
  );
}

/** What belongs to the fleet as a whole. */
export function FleetDetails({ fleet, edit }: { fleet: Fleet; edit: Edit }): JSX.Element {
  const [say, word] = [useSay(fleetsWords), useSay(fleetWords)];
  const set = (change: Partial<Fleet>): void => edit((now) => ({ ...now, ...change }));
  const most = LIMITS.points;
  return (
    <>
      <div class="fleet-name">
        <TextField label={say('fleetName')} optional value={fleet.name} onChange={(name) => set({ name })} />
      </div>
      <div class="columns">
        <NationField value={fleet.nation} none={say('noNation')} onChange={(nation) => set({ nation })} />
        <NumberField
          label={say('limit')}
          value={fleet.limit ?? 0}
          min={0}
          max={most}
          onChange={(limit) => set({ limit: limit || null })}
        />
      </div>
      <details class="fleet-fold">
        <summary>
          {say('more')} {fleet.notes.length > 0 && `(${fleet.notes.length})`}
        </summary>
        <div class="stack">
          <NotesField notes={fleet.notes} onChange={(notes) => set({ notes })} />
          <Toggle
            label={word('nationalRules')}
            hint={say('nationalHint')}
            value={fleet.nationalRules}
            onChange={(nationalRules) => set({ nationalRules })}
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

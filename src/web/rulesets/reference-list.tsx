import './reference-list.css';
import type { JSX } from 'preact';
import type { Reference } from '../../rules/abilities/values.js';
import { DEFINITION_LIMITS } from '../../rules/limits.js';
import { describeAbility, type RulesReader } from '../../text/rules/describe.js';
import { referenceName } from '../../text/rules/names.js';
import { ownRulesWords } from '../../text/screens/own-rules.js';
import { IconButton } from '../ui/button.js';
import { ICONS } from '../ui/icon.js';
import { Pick } from '../ui/pick.js';
import { referenceGroups } from './references.js';

interface ReferenceListProps {
  reader: RulesReader;
  /** What the list to add from reads as. */
  label: string;
  to: Reference;
  value: readonly string[];
  /** Each ability is shown with what it does. */
  described?: boolean;
  onChange: (ids: string[]) => void;
}

/** Some of a ruleset's abilities, nations, classes or ammunition, and a list to add more from. */
export function ReferenceList({
  reader,
  label,
  to,
  value,
  described,
  onChange,
}: ReferenceListProps): JSX.Element {
  const { language, ruleset } = reader;
  return (
    <div class="chosen-references">
      {value.map((id) => {
        const name = referenceName(language, ruleset.rules, to, id);
        return (
          <div key={id} class="chosen-reference">
            <span>
              {name} {described && <small>{describeAbility(reader, id)}</small>}
            </span>
            <IconButton
              icon={ICONS.close}
              label={ownRulesWords(language)('remove', { name })}
              onClick={() => onChange(value.filter((each) => each !== id))}
            />
          </div>
        );
      })}
      <Pick
        label={label}
        groups={referenceGroups(language, ruleset.rules, to, value)}
        disabled={value.length >= DEFINITION_LIMITS.abilities}
        onPick={(id) => onChange([...value, id])}
      />
    </div>
  );
}

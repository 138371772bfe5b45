import type { JSX } from 'preact';
import { amount, anyOf, choiceOf, MODIFIER } from '../../../../rules/abilities/values.js';
import { AIMS, CRITICALS, KINDS, WEAPONS } from '../../../../rules/terms.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { terms } from '../../../../text/terms.js';
import { Toggle } from '../../../ui/fields.js';
import type { FormProps } from './form-props.js';
import { USUAL_DISTANCE } from './first-values.js';
import { DISTANCE, OptionalField, ValueField } from './value-field.js';

const UP_TO_TEN = amount('count', 0, 10);

export function AmmunitionForm({ reader, row, set }: FormProps<'ammunition'>): JSX.Element {
  const say = ownRulesWords(reader.language);
  const term = terms(reader.language);
  const named = (list: 'weapon' | 'aim' | 'critical' | 'kind') => (choice: string) =>
    term(`${list}.${choice}` as Parameters<typeof term>[0]);
  const lasting = { reader, type: choiceOf(CRITICALS), nameOf: named('critical'), first: 'fire' } as const;
  return (
    <>
      <ValueField
        reader={reader}
        label={say('weapons')}
        type={anyOf(choiceOf(WEAPONS))}
        nameOf={named('weapon')}
        value={row.weapons}
        onChange={(weapons) => set({ weapons })}
      />
      <div class="columns">
        {(['toHit', 'damage'] as const).map((key) => (
          <ValueField
            key={key}
            reader={reader}
            label={say(key)}
            type={MODIFIER}
            value={row[key] ?? 0}
            onChange={(value) => set({ [key]: value || undefined })}
          />
        ))}
      </div>
      <div>
        <OptionalField
          reader={reader}
          label={say('ammunition.range')}
          type={DISTANCE}
          first={USUAL_DISTANCE}
          value={row.range}
          onChange={(range) => set({ range })}
        />
        <OptionalField
          reader={reader}
          label={say('ammunition.aim')}
          type={choiceOf(AIMS)}
          nameOf={named('aim')}
          first="high"
          value={row.aim}
          onChange={(aim) => set({ aim })}
        />
        <Toggle
          label={say('pointBlank')}
          value={row.pointBlank}
          onChange={(pointBlank) => set({ pointBlank })}
        />
        {(['eachHit', 'criticalOn'] as const).map((key) => (
          <OptionalField
            key={key}
            reader={reader}
            label={say(`ammunition.${key}`)}
            type={UP_TO_TEN}
            first={2}
            value={row[key]}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
        {(['onHit', 'onCritical'] as const).map((key) => (
          <OptionalField
            key={key}
            {...lasting}
            label={say(`ammunition.${key}`)}
            value={row[key]}
            onChange={(value) => set({ [key]: value })}
          />
        ))}
        <OptionalField
          reader={reader}
          label={say('ammunition.kinds')}
          type={anyOf(choiceOf(KINDS))}
          nameOf={named('kind')}
          first={['fort']}
          value={row.kinds}
          onChange={(kinds) => set({ kinds })}
        />
      </div>
    </>
  );
}

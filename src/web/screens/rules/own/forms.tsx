// The fields of each kind of row, under its name.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { MARKER_ENDS, type DefinitionTable } from '../../../../rules/abilities/definitions.js';
import { ABILITY_KINDS, conditionsOf, HOOKS } from '../../../../rules/abilities/grammar.js';
import { choiceOf, MODIFIER } from '../../../../rules/abilities/values.js';
import { rateOfClass, SHIP_CLASSES } from '../../../../rules/classes.js';
import { profileOf } from '../../../../rules/fleet.js';
import { CARD_LIMITS } from '../../../../rules/limits.js';
import { RULE_PATHS } from '../../../../rules/ruleset.js';
import { RATES, type Rate } from '../../../../rules/terms.js';
import { inLanguage } from '../../../../text/rules/built-in-words.js';
import { describeChoice, type RulesReader } from '../../../../text/rules/describe.js';
import { sentenceWords } from '../../../../text/rules/effect-words.js';
import { abilityKindLabels } from '../../../../text/rules/pick-words.js';
import { capitalised } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { classNames } from '../../../../text/terms.js';
import { ProfileFields } from '../../../fleets/profile-fields.js';
import { ReferenceList } from '../../../rulesets/reference-list.js';
import { optionsOf, Select } from '../../../ui/fields.js';
import { Pick } from '../../../ui/pick.js';
import { ValueList } from '../value-list.js';
import { AmmunitionForm } from './ammunition-form.js';
import { CriticalForm } from './critical-form.js';
import { ConditionFields, EffectFields, UsesFields } from './effect-fields.js';
import type { FormProps } from './form-props.js';
import { OptionalField, ValueField } from './value-field.js';

const COST = HOOKS.hullCost.value;

function RateField({
  reader,
  value,
  onChange,
}: {
  reader: RulesReader;
  value: Rate | undefined;
  onChange: (rate: Rate | undefined) => void;
}): JSX.Element {
  const { language } = reader;
  return (
    <OptionalField
      reader={reader}
      label={ownRulesWords(language)('rate')}
      type={choiceOf(RATES)}
      nameOf={(rate) => describeChoice(language, 'rate', rate)}
      first="3rd"
      value={value}
      onChange={onChange}
    />
  );
}

function HeldAbilities({ reader, row, set }: FormProps<'nations'> | FormProps<'classes'>): JSX.Element {
  const label = ownRulesWords(reader.language)('addAbility');
  return (
    <ReferenceList
      reader={reader}
      label={label}
      to="ability"
      described
      value={row.abilities}
      onChange={(abilities) => set({ abilities })}
    />
  );
}

function AbilityForm({ reader, row, set }: FormProps<'abilities'>): JSX.Element {
  const reminderId = useId();
  const { language } = reader;
  const say = ownRulesWords(language);
  return (
    <>
      <EffectFields
        reader={reader}
        own={row.id}
        value={row.effects}
        onChange={(effects) => set({ effects })}
      />
      <div class="columns">
        <ValueField
          reader={reader}
          label={say('cost')}
          type={COST}
          value={row.cost}
          onChange={(cost) => set({ cost })}
        />
        <Select
          label={say('kind')}
          value={row.kind}
          options={optionsOf(ABILITY_KINDS, abilityKindLabels(language))}
          onChange={(kind) => set({ kind })}
        />
      </div>
      <details class="fold">
        <summary>{say('more')}</summary>
        <div class="stack">
          <UsesFields
            reader={reader}
            label={say('sharedUses')}
            unlimited={say('always')}
            value={row.uses}
            onChange={(uses) => set({ uses })}
          />
          <RateField reader={reader} value={row.rate} onChange={(rate) => set({ rate })} />
          <div class="field">
            <label for={reminderId}>{say('reminder')}</label>
            <textarea
              id={reminderId}
              rows={3}
              maxLength={CARD_LIMITS.noteLength}
              value={inLanguage(language, row.reminder ?? '')}
              onInput={({ currentTarget: { value } }) =>
                set({ reminder: value.trim() === '' ? undefined : value })
              }
            />
          </div>
          <b>{say('only')}</b>
          <ConditionFields
            reader={reader}
            offered={conditionsOf('forbidden')}
            value={row.only}
            onChange={(only) => set({ only })}
          />
        </div>
      </details>
    </>
  );
}

function NationForm(props: FormProps<'nations'>): JSX.Element {
  const { reader, row, set } = props;
  const paths = RULE_PATHS.filter((path) => path.startsWith(`nations.${row.id}.`));
  return (
    <>
      <EffectFields reader={reader} own="" value={row.effects} onChange={(effects) => set({ effects })} />
      <HeldAbilities {...props} />
      {paths.length > 0 && (
        <details class="fold">
          <summary>{ownRulesWords(reader.language)('nationValues')}</summary>
          <ValueList ruleset={reader.ruleset} paths={paths} />
        </details>
      )}
    </>
  );
}

function MarkerForm({ reader, row, set }: FormProps<'markers'>): JSX.Element {
  const { language } = reader;
  return (
    <>
      <EffectFields
        reader={reader}
        own={row.id}
        value={row.effects}
        onChange={(effects) => set({ effects })}
      />
      <Select
        label={ownRulesWords(language)('until')}
        value={row.until}
        options={optionsOf(MARKER_ENDS, (end) => capitalised(sentenceWords(language)(`until.${end}`)))}
        onChange={(until) => set({ until })}
      />
    </>
  );
}

function ClassForm(props: FormProps<'classes'>): JSX.Element {
  const { reader, row, set } = props;
  const say = ownRulesWords(reader.language);
  return (
    <>
      <Pick
        label={say('likeClass')}
        groups={[
          { title: '', options: optionsOf(SHIP_CLASSES, ({ id }) => classNames(reader.language)(id)) },
        ]}
        onPick={(pattern) =>
          set({ ...profileOf(pattern), cost: pattern.cost, rate: rateOfClass(pattern.id) })
        }
      />
      <ProfileFields profile={row} onChange={set} />
      <ValueField
        reader={reader}
        label={say('cost')}
        type={COST}
        value={row.cost}
        onChange={(cost) => set({ cost })}
      />
      <RateField reader={reader} value={row.rate} onChange={(rate) => set({ rate })} />
      <HeldAbilities {...props} />
    </>
  );
}

function ToHitRowForm({ reader, row, set }: FormProps<'toHitRows'>): JSX.Element {
  const label = ownRulesWords(reader.language)('toHit');
  return (
    <ValueField
      reader={reader}
      label={label}
      type={MODIFIER}
      value={row.value}
      onChange={(value) => set({ value })}
    />
  );
}

export const FORMS: { readonly [T in DefinitionTable]: (props: FormProps<T>) => JSX.Element } = {
  abilities: AbilityForm,
  nations: NationForm,
  markers: MarkerForm,
  ammunition: AmmunitionForm,
  classes: ClassForm,
  criticals: CriticalForm,
  toHitRows: ToHitRowForm,
};

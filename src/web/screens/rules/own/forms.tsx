// The fields of each kind of row, under its name.
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { DIE_SIDES, MOST_DAMAGE, MOST_DICE } from '../../../../files/definitions/rows.js';
import {
  MARKER_ENDS,
  type DamageDice,
  type DefinitionTable,
} from '../../../../rules/abilities/definitions.js';
import { ABILITY_KINDS, conditionsOf, HOOKS } from '../../../../rules/abilities/grammar.js';
import { amount, anyOf, choiceOf, MODIFIER } from '../../../../rules/abilities/values.js';
import { rateOfClass, SHIP_CLASSES } from '../../../../rules/classes.js';
import { profileOf } from '../../../../rules/fleet.js';
import { CARD_LIMITS } from '../../../../rules/limits.js';
import { RULE_PATHS } from '../../../../rules/ruleset.js';
import { AIMS, CRITICALS, KINDS, RATES, WEAPONS, type Rate } from '../../../../rules/terms.js';
import { inLanguage } from '../../../../text/rules/built-in-words.js';
import { describeChoice, type RulesReader } from '../../../../text/rules/describe.js';
import { sentenceWords } from '../../../../text/rules/effect-words.js';
import { abilityKindLabels } from '../../../../text/rules/pick-words.js';
import { capitalised, tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { classNames, terms } from '../../../../text/terms.js';
import { ProfileFields } from '../../../fleets/profile-fields.js';
import { ReferenceList } from '../../../rulesets/reference-list.js';
import { optionsOf, Segmented, Select, Toggle } from '../../../ui/fields.js';
import { Pick } from '../../../ui/pick.js';
import { ValueList } from '../value-list.js';
import { ConditionFields, EffectFields, UsesFields } from './effect-fields.js';
import type { EditedRow } from './entries.js';
import { USUAL_DISTANCE } from './first-values.js';
import { DISTANCE, OptionalField, ValueField } from './value-field.js';

export interface FormProps<T extends DefinitionTable> {
  reader: RulesReader;
  row: EditedRow<T>;
  set: (change: Partial<EditedRow<T>>) => void;
}

const COST = HOOKS.hullCost.value;
const UP_TO_TEN = amount('count', 0, 10);
const ONE_D6: DamageDice = { count: 1, sides: 6, plus: 0 };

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

function AmmunitionForm({ reader, row, set }: FormProps<'ammunition'>): JSX.Element {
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

function CriticalForm({ reader, row, set }: FormProps<'criticals'>): JSX.Element {
  const { language, ruleset } = reader;
  const say = ownRulesWords(language);
  const { dice } = row;
  const effects = optionsOf(CRITICALS, (effect) => terms(language)(`critical.${effect}`));
  const markers = ruleset.rules.definitions.markers.map(({ id, name }) => ({
    value: `marker.${id}`,
    label: inLanguage(language, name),
  }));
  const chooseEffect = (chosen: string): void => {
    const effect = CRITICALS.find((each) => each === chosen);
    set(effect ? { effect, marker: undefined } : { marker: chosen.slice('marker.'.length) });
  };
  return (
    <>
      <Segmented
        label={say('criticalDamage')}
        value={dice !== undefined}
        options={optionsOf([false, true], (rolled) => say(rolled ? 'dice' : 'fixed'))}
        onChange={(rolled) => set({ dice: rolled ? ONE_D6 : undefined })}
      />
      {dice ? (
        <div class="columns narrow-fields">
          <ValueField
            reader={reader}
            label={say('diceCount')}
            type={amount('count', 1, MOST_DICE)}
            value={dice.count}
            onChange={(count) => set({ dice: { ...dice, count } })}
          />
          <Select
            label={say('sides')}
            value={dice.sides}
            options={optionsOf(DIE_SIDES, (sides) => `D${sides}`)}
            onChange={(sides) => set({ dice: { ...dice, sides } })}
          />
          <ValueField
            reader={reader}
            label={say('plus')}
            type={MODIFIER}
            value={dice.plus}
            onChange={(plus) => set({ dice: { ...dice, plus } })}
          />
        </div>
      ) : (
        <ValueField
          reader={reader}
          label={say('value')}
          type={amount('damage', 0, MOST_DAMAGE)}
          value={row.damage}
          onChange={(damage) => set({ damage })}
        />
      )}
      <Pick<string>
        labelled
        label={say('criticalEffect')}
        groups={[
          { title: '', options: effects },
          { title: tableTitles(language)('markers'), options: markers },
        ]}
        value={row.marker === undefined ? row.effect : `marker.${row.marker}`}
        onPick={chooseEffect}
      />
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

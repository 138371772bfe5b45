// One field for each type of value in the grammar, so that a new hook or condition needs no form of its own.
import type { JSX } from 'preact';
import { amount, choiceOf } from '../../../../rules/abilities/values.js';
import type { EnemyCount, NumberType, ValueOf, ValueType } from '../../../../rules/abilities/values.js';
import { gunCount, type Guns } from '../../../../rules/guns.js';
import { DEFINITION_LIMITS } from '../../../../rules/limits.js';
import { isLobbed, RATES, WEAPONS } from '../../../../rules/terms.js';
import { formatSigned } from '../../../../text/figures.js';
import { describeChoice, type RulesReader } from '../../../../text/rules/describe.js';
import { capitalised } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { terms } from '../../../../text/terms.js';
import { ReferenceList } from '../../../rulesets/reference-list.js';
import { referenceGroups } from '../../../rulesets/references.js';
import { Chip } from '../../../ui/chip.js';
import { NumberField, optionsOf, Segmented, Select, TextField, Toggle } from '../../../ui/fields.js';
import { Pick } from '../../../ui/pick.js';

export const DISTANCE = amount('distance', 0, DEFINITION_LIMITS.reach);

/** More numbers than this are typed, not picked. */
const MOST_LISTED = 41;
const MOST_EXTRA_DICE = 20;
const MOST_ENEMIES = 20;

interface FieldOf<V> {
  reader: RulesReader;
  label: string;
  unlabelled?: boolean;
  value: V;
  onChange: (value: V) => void;
}

type ValueFieldProps<T extends ValueType> = FieldOf<ValueOf<T>> & {
  type: T;
  /** What each of a type's choices is called. */
  nameOf?: (choice: string) => string;
};

function AmountField({ reader, type, label, ...field }: FieldOf<number> & { type: NumberType }): JSX.Element {
  const { min, max, whole, unit } = type;
  if (whole && max - min < MOST_LISTED) {
    const listed = Array.from({ length: max - min + 1 }, (_, step) => min + step);
    const numbers = listed.includes(field.value) ? listed : [...listed, field.value];
    return <Select {...field} label={label} options={optionsOf(numbers, min < 0 ? formatSigned : String)} />;
  }
  const inUnit = unit === 'distance' ? ownRulesWords(reader.language)('inDistance', { label }) : label;
  return <NumberField {...field} label={inUnit} min={min} max={max} whole={whole} />;
}

function GunsField({ reader, value, onChange }: FieldOf<Guns>): JSX.Element {
  return (
    <div class="columns narrow-fields">
      {WEAPONS.filter((weapon) => !isLobbed(weapon)).map((weapon) => (
        <AmountField
          key={weapon}
          reader={reader}
          label={terms(reader.language)(`weapon.${weapon}`)}
          type={amount('count', gunCount(value) === value[weapon] ? 1 : 0, MOST_EXTRA_DICE)}
          value={value[weapon]}
          onChange={(count) => onChange({ ...value, [weapon]: count })}
        />
      ))}
    </div>
  );
}

function EnemiesField({ reader, value, onChange }: FieldOf<EnemyCount>): JSX.Element {
  const say = ownRulesWords(reader.language);
  return (
    <div class="columns">
      <AmountField
        reader={reader}
        label={say('mostEnemies')}
        type={amount('count', 0, MOST_ENEMIES)}
        value={value.most}
        onChange={(most) => onChange({ ...value, most })}
      />
      <ValueField
        reader={reader}
        label={say('enemyRate')}
        type={choiceOf(RATES)}
        nameOf={(rate) => describeChoice(reader.language, 'rate', rate)}
        value={value.rate}
        onChange={(rate) => onChange({ ...value, rate })}
      />
      <AmountField
        reader={reader}
        label={say('within')}
        type={DISTANCE}
        value={value.within}
        onChange={(within) => onChange({ ...value, within })}
      />
    </div>
  );
}

function ChoiceChips(
  props: FieldOf<readonly string[]> & { choices: readonly string[]; nameOf: (choice: string) => string },
): JSX.Element {
  const { label, unlabelled, choices, nameOf, value, onChange } = props;
  const toggle = (choice: string): void =>
    onChange(choices.filter((each) => value.includes(each) !== (each === choice)));
  return (
    <fieldset class="field">
      <legend class={unlabelled ? 'unseen' : undefined}>{label}</legend>
      <div class="chips choice-chips">
        {choices.map((choice) => (
          <Chip key={choice} on={value.includes(choice)} onClick={() => toggle(choice)}>
            {nameOf(choice)}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

/** A flag has nothing to choose, and so no field. */
export function ValueField<T extends ValueType>(props: ValueFieldProps<T>): JSX.Element | null {
  const { type: given, nameOf: rawName = String, ...rest } = props;
  const type: ValueType = given;
  // The type says what the value is, which the compiler cannot follow through the cases.
  const field = rest as unknown as Omit<FieldOf<never>, 'onChange'> & { onChange: (value: unknown) => void };
  const { reader, label, value, onChange } = field;
  const say = ownRulesWords(reader.language);
  const nameOf = (choice: string): string => capitalised(rawName(choice));
  const plain = { label, unlabelled: field.unlabelled, value, onChange };
  switch (type.kind) {
    case 'flag':
      return null;
    case 'number':
      return <AmountField {...field} type={type} />;
    case 'choice':
      return <Select<string> {...plain} options={optionsOf(type.choices, nameOf)} />;
    case 'switch':
      return (
        <Segmented<boolean> {...plain} options={optionsOf([true, false], (yes) => say(yes ? 'yes' : 'no'))} />
      );
    case 'text':
      return <TextField {...plain} />;
    case 'guns':
      return <GunsField {...field} />;
    case 'enemies':
      return <EnemiesField {...field} />;
    case 'reference':
      return (
        <Pick<string>
          label={label}
          groups={referenceGroups(reader.language, reader.ruleset.rules, type.to)}
          value={value}
          onPick={onChange}
        />
      );
    case 'list':
      return type.of.kind === 'choice' ? (
        <ChoiceChips {...field} choices={type.of.choices} nameOf={nameOf} />
      ) : (
        <ReferenceList reader={reader} label={say('add')} to={type.of.to} value={value} onChange={onChange} />
      );
  }
}

type OptionalFieldProps<T extends ValueType> = Omit<ValueFieldProps<T>, 'value' | 'onChange'> & {
  value: ValueOf<T> | undefined;
  /** What it is when it is switched on. */
  first: ValueOf<T>;
  onChange: (value: ValueOf<T> | undefined) => void;
};

/** A switch, and the value's field while it is on. */
export function OptionalField<T extends ValueType>({
  value,
  first,
  ...field
}: OptionalFieldProps<T>): JSX.Element {
  const { label, type, reader, onChange } = field;
  const say = ownRulesWords(reader.language);
  const hint =
    type.kind === 'number' && type.unit === 'distance'
      ? say('inDistance', { label: say('value') })
      : undefined;
  return (
    <div>
      <Toggle
        label={label}
        hint={value === undefined ? undefined : hint}
        value={value !== undefined}
        onChange={(on) => onChange(on ? first : undefined)}
      />
      {value !== undefined && <ValueField {...field} unlabelled value={value} />}
    </div>
  );
}

// The effects of an ability, a marker or a nation. What each may have is read from the grammar.
import type { JSX } from 'preact';
import {
  CONDITIONS,
  conditionsOf,
  HOOK_GROUPS,
  HOOK_NAMES,
  HOOKS,
  PERIODS,
} from '../../../../rules/abilities/grammar.js';
import type {
  AbilityEffect,
  Condition,
  Conditions,
  Hook,
  Period,
  Reach,
  Uses,
} from '../../../../rules/abilities/grammar.js';
import { checksOf } from '../../../../rules/abilities/holdings.js';
import { amount, type ValueType } from '../../../../rules/abilities/values.js';
import { DEFINITION_LIMITS } from '../../../../rules/limits.js';
import { describeChoice, type RulesReader } from '../../../../text/rules/describe.js';
import {
  conditionLabels,
  hookGroupLabels,
  hookLabels,
  scopeLabels,
} from '../../../../text/rules/pick-words.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import type { Language } from '../../../../text/wording.js';
import { IconButton } from '../../../ui/button.js';
import { optionsOf, Select, Toggle } from '../../../ui/fields.js';
import { ICONS } from '../../../ui/icon.js';
import { Pick, type OptionGroup } from '../../../ui/pick.js';
import { effectOf, firstValue, keptConditions, USUAL_DISTANCE } from './first-values.js';
import { DISTANCE, ValueField } from './value-field.js';

interface PartProps<V> {
  reader: RulesReader;
  value: V;
  onChange: (value: V) => void;
}

function hookGroups(language: Language): OptionGroup<Hook>[] {
  return HOOK_GROUPS.map((group) => ({
    title: hookGroupLabels(language)(group),
    options: optionsOf(
      HOOK_NAMES.filter((hook) => HOOKS[hook].group === group),
      hookLabels(language),
    ),
  }));
}

function conditionGroups(language: Language, names: readonly Condition[]): OptionGroup<Condition>[] {
  return [...new Set(names.map((name) => CONDITIONS[name].scope))].map((scope) => ({
    title: scopeLabels(language)(scope),
    options: optionsOf(
      names.filter((name) => CONDITIONS[name].scope === scope),
      conditionLabels(language),
    ),
  }));
}

export function ConditionFields(
  props: PartProps<Conditions | undefined> & { offered: readonly Condition[] },
): JSX.Element {
  const { reader, value: when, offered, onChange } = props;
  const { language } = reader;
  const say = ownRulesWords(language);
  const set = (name: Condition, value: unknown): void => onChange({ ...when, [name]: value });
  return (
    <>
      {checksOf(when).map(([name, value]) => {
        const label = conditionLabels(language)(name);
        return (
          <div key={name} class="condition">
            <b>{label}</b>
            <IconButton
              icon={ICONS.close}
              label={say('remove', { name: label })}
              onClick={() => onChange(keptConditions(when, (each) => each !== name))}
            />
            <ValueField<ValueType>
              reader={reader}
              label={label}
              unlabelled
              type={CONDITIONS[name].value}
              nameOf={(choice) => describeChoice(language, name, choice)}
              value={value}
              onChange={(to) => set(name, to)}
            />
          </div>
        );
      })}
      <Pick
        label={say('addCondition')}
        groups={conditionGroups(
          language,
          offered.filter((name) => when?.[name] === undefined),
        )}
        onPick={(name) => set(name, firstValue(reader, CONDITIONS[name].value))}
      />
    </>
  );
}

const REACHES = { self: undefined, near: USUAL_DISTANCE, fleet: 'fleet' } as const;

function ReachFields({ reader, value, onChange }: PartProps<Reach | undefined>): JSX.Element {
  const say = ownRulesWords(reader.language);
  return (
    <>
      <Select<keyof typeof REACHES>
        label={say('reach')}
        value={typeof value === 'number' ? 'near' : (value ?? 'self')}
        options={optionsOf(['self', 'near', 'fleet'] as const, (each) => say(`reach.${each}`))}
        onChange={(reach) => onChange(REACHES[reach])}
      />
      {typeof value === 'number' && (
        <ValueField reader={reader} label={say('within')} type={DISTANCE} value={value} onChange={onChange} />
      )}
    </>
  );
}

/** `unlimited` is what having no limit is called. */
export function UsesFields(
  props: PartProps<Uses | undefined> & { label: string; unlimited: string },
): JSX.Element {
  const { reader, label, unlimited, value, onChange } = props;
  const say = ownRulesWords(reader.language);
  return (
    <>
      <Select<Period | undefined>
        label={label}
        value={value?.per}
        options={optionsOf([undefined, ...PERIODS], (per) => (per ? say(`per.${per}`) : unlimited))}
        onChange={(per) => onChange(per && { count: 1, ...value, per })}
      />
      {value && (
        <>
          <ValueField
            reader={reader}
            label={say('times')}
            type={amount('count', 1, DEFINITION_LIMITS.uses)}
            value={value.count}
            onChange={(count) => onChange({ ...value, count })}
          />
          <Toggle
            label={say('lapses')}
            value={value.lapses === true}
            onChange={(lapses) => onChange({ ...value, lapses: lapses || undefined })}
          />
        </>
      )}
    </>
  );
}

function EffectCard(
  props: PartProps<AbilityEffect> & { title: string; own: string; onRemove: () => void },
): JSX.Element {
  const { reader, title, own, value: effect, onChange, onRemove } = props;
  const { language } = reader;
  const say = ownRulesWords(language);
  const { hook } = effect;
  const { value: type, lent, uses } = HOOKS[hook];
  const set = (change: { [K in keyof AbilityEffect]?: unknown }): void =>
    onChange({ ...effect, ...change } as AbilityEffect);
  return (
    <div class="card stack effect" role="group" aria-label={title}>
      <div class="effect-head">
        <Pick
          label={title}
          groups={hookGroups(language)}
          value={hook}
          onPick={(to) => onChange(effectOf(reader, to, own, effect))}
        />
        <IconButton icon={ICONS.remove} label={say('remove', { name: title })} onClick={onRemove} />
      </div>
      <ValueField<ValueType>
        key={hook}
        reader={reader}
        label={say('value')}
        type={type}
        nameOf={(choice) => describeChoice(language, hook, choice)}
        value={effect.value}
        onChange={(value) => set({ value })}
      />
      <ConditionFields
        reader={reader}
        offered={conditionsOf(hook)}
        value={effect.when}
        onChange={(when) => set({ when })}
      />
      {lent && (
        <div class="columns effect-limits">
          <ReachFields reader={reader} value={effect.reach} onChange={(reach) => set({ reach })} />
          {uses && (
            <UsesFields
              reader={reader}
              label={say('uses')}
              unlimited={say(uses === 'turn' ? 'usual' : 'always')}
              value={effect.uses}
              onChange={(to) => set({ uses: to })}
            />
          )}
        </div>
      )}
    </div>
  );
}

/** `own` is the id of the row that has them. */
export function EffectFields({
  reader,
  own,
  value: effects,
  onChange,
}: PartProps<readonly AbilityEffect[]> & { own: string }): JSX.Element {
  const say = ownRulesWords(reader.language);
  return (
    <>
      {effects.map((effect, at) => (
        <EffectCard
          key={at}
          reader={reader}
          title={say('effect', { number: at + 1 })}
          own={own}
          value={effect}
          onChange={(to) => onChange(effects.with(at, to))}
          onRemove={() => onChange(effects.toSpliced(at, 1))}
        />
      ))}
      <Pick
        label={say('addEffect')}
        groups={hookGroups(reader.language)}
        disabled={effects.length >= DEFINITION_LIMITS.effects}
        onPick={(hook) => onChange([...effects, effectOf(reader, hook, own)])}
      />
    </>
  );
}

// A ruleset's definitions, read back as sentences. Each starts in lower case and has no full stop.
import { criticalTable, type CriticalFace } from '../../gunnery/criticals.js';
import { effectsOfAbility } from '../../rules/abilities/catalogue.js';
import {
  formatDice,
  rowOf,
  type Ammunition,
  type Holder,
  type Marker,
} from '../../rules/abilities/definitions.js';
import type { FactQuestion } from '../../rules/abilities/facts.js';
import { CONDITION_NAMES, CONDITIONS, HOOKS } from '../../rules/abilities/grammar.js';
import type { AbilityEffect, Condition, Conditions, Hook, Uses } from '../../rules/abilities/grammar.js';
import type { EnemyCount, NumberType, ValueType } from '../../rules/abilities/values.js';
import { formatGuns, type Guns } from '../../rules/guns.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { Aim } from '../../rules/terms.js';
import { formatLimit, formatList, formatSigned, type DistanceUnit } from '../figures.js';
import { inline, terms } from '../terms.js';
import type { Phrases, KeyOf, Language, Wording } from '../wording.js';
import { inLanguage } from './built-in-words.js';
import { choiceWords, conditionWords, hookWords, sentenceWords } from './effect-words.js';
import { criticalName, referenceName } from './names.js';

/** A narrator is one. */
export interface RulesReader {
  readonly language: Language;
  readonly ruleset: Ruleset;
  readonly unit?: DistanceUnit;
}

function lookUp<C extends Phrases>(words: Wording<C>, language: Language, key: string): string | undefined {
  return Object.hasOwn(words.catalogue, key) ? words(language)(key as KeyOf<C>) : undefined;
}

/** The list of words that a hook's or a condition's choices are in, where it is not of its own name. */
const LISTS: Partial<Record<Hook | Condition, string>> = {
  newSails: 'sails',
  targetKind: 'kind',
  targetRate: 'rate',
};

/** One choice of a hook or a condition. Sizes stand for themselves. */
export function describeChoice(language: Language, of: Hook | Condition, choice: string): string {
  if (of === 'size' || of === 'targetSize') return choice;
  const key = `${LISTS[of] ?? of}.${choice}`;
  return lookUp(choiceWords, language, key) ?? inline(lookUp(terms, language, key) ?? choice);
}

function describeNumber({ language, unit }: RulesReader, type: NumberType, value: number): string {
  const sign = value > 0 ? '+' : '';
  if (type.unit === 'distance') return `${sign}${formatLimit(language, value, unit)}`;
  if (type.unit === 'degrees') return `${value}°`;
  if (type.unit === 'percent') return `${formatSigned(value)}%`;
  if (type.unit === 'modifier' && value === 0) return '+0';
  return type.unit === 'modifier' || type.min < 0 ? formatSigned(value) : String(value);
}

function describeValue(reader: RulesReader, of: Hook | Condition, type: ValueType, value: unknown): string {
  const { language } = reader;
  if (type.kind === 'number') return describeNumber(reader, type, Number(value));
  if (type.kind === 'choice') return describeChoice(language, of, String(value));
  if (type.kind === 'reference') return referenceName(language, reader.ruleset.rules, type.to, String(value));
  if (type.kind === 'guns') return formatGuns(value as Guns);
  if (type.kind !== 'list') return inLanguage(language, String(value));
  const items = (value as readonly unknown[]).map((each) => describeValue(reader, of, type.of, each));
  return formatList(language, items, 'or');
}

function enemyFigures(
  { language, unit }: RulesReader,
  { most, rate, within }: EnemyCount,
): Record<string, string | number> {
  return {
    most,
    rate: describeChoice(language, 'rate', rate),
    distance: formatLimit(language, within, unit),
  };
}

function describeCondition<C extends Condition>(
  reader: RulesReader,
  name: C,
  value: NonNullable<Conditions[C]>,
): string {
  const say = conditionWords(reader.language);
  const type: ValueType = CONDITIONS[name].value;
  if (type.kind === 'enemies') return say('fewEnemies', enemyFigures(reader, value as EnemyCount));
  if (name === 'leg' && value === 0) return say('leg.before');
  const key = typeof value === 'boolean' ? `${name}.${value}` : name;
  return say(key as KeyOf<typeof conditionWords.catalogue>, {
    value: describeValue(reader, name, type, value),
  });
}

export function describeConditions(reader: RulesReader, when: Conditions = {}): string[] {
  return CONDITION_NAMES.flatMap((name) =>
    when[name] === undefined ? [] : describeCondition(reader, name, when[name]),
  );
}

function describeUses(language: Language, { count, per, lapses }: Uses): string {
  return sentenceWords(language)(lapses ? `first.${per}` : per, { count });
}

/** "+1 to hit at long range, for friends within 8 UD". */
export function describeEffect(
  reader: RulesReader,
  { hook, value, when, reach, uses }: AbilityEffect,
): string {
  const { language, unit } = reader;
  const say = sentenceWords(language);
  const what = hookWords(language)(hook, { value: describeValue(reader, hook, HOOKS[hook].value, value) });
  const [first, ...others] = describeConditions(reader, when);
  const limit = uses ?? (HOOKS[hook].uses === 'turn' ? ({ count: 1, per: 'turn' } as const) : undefined);
  return [
    first === undefined ? what : `${what} ${first}`,
    ...others,
    ...(reach === undefined
      ? []
      : [reach === 'fleet' ? say('fleet') : say('within', { distance: formatLimit(language, reach, unit) })]),
    ...(limit === undefined ? [] : [describeUses(language, limit)]),
  ].join(', ');
}

function sentenceOf(language: Language, clauses: readonly (string | false | undefined)[]): string {
  return clauses.filter(Boolean).join('; ') || sentenceWords(language)('nothing');
}

/** Of an ability, a marker or a nation, which need not be in the ruleset yet. Its reminder is not part of it. */
export function describeHolder(
  reader: RulesReader,
  holder: Pick<Holder, 'effects'> & { uses?: Uses; until?: Marker['until']; abilities?: readonly string[] },
): string {
  const { language } = reader;
  const say = sentenceWords(language);
  const granted = (holder.abilities ?? []).map((value): AbilityEffect => ({ hook: 'grant', value }));
  return sentenceOf(language, [
    ...[...holder.effects, ...granted].map((effect) => describeEffect(reader, effect)),
    holder.uses && say('shared', { uses: describeUses(language, holder.uses) }),
    holder.until && say(`until.${holder.until}`),
  ]);
}

/** Of the ruleset's ability, upgrade or marker with this id. */
export function describeAbility(reader: RulesReader, id: string): string {
  const { rules } = reader.ruleset;
  const row = rowOf(rules.definitions, 'abilities', id) ?? rowOf(rules.definitions, 'markers', id);
  return describeHolder(reader, { ...row, effects: effectsOfAbility(rules, id).map(({ effect }) => effect) });
}

export function describeAmmunition({ language, unit }: RulesReader, ammunition: Ammunition): string {
  const { weapons, kinds, range, aim, toHit, eachHit, damage, criticalOn, onHit, onCritical } = ammunition;
  const say = sentenceWords(language);
  const term = terms(language);
  return sentenceOf(language, [
    say('weapons', {
      weapons: formatList(
        language,
        weapons.map((weapon) => inline(term(`weapon.${weapon}`))),
      ),
    }),
    kinds &&
      say('kinds', {
        kinds: formatList(
          language,
          kinds.map((kind) => inline(term(`kind.${kind}`))),
          'or',
        ),
      }),
    range !== undefined && say('range', { distance: formatLimit(language, range, unit) }),
    aim && say('aim', { aim: inline(term(`aim.${aim}`)) }),
    !!toHit && hookWords(language)('toHit', { value: formatSigned(toHit) }),
    eachHit !== undefined && say('eachHit', { value: eachHit }),
    !!damage && hookWords(language)('damage', { value: formatSigned(damage) }),
    criticalOn !== undefined && say(criticalOn === 0 ? 'noCriticals' : 'criticalOn', { value: criticalOn }),
    onHit && say('onHit', { effect: inline(term(`critical.${onHit}`)) }),
    onCritical && say('onCritical', { effect: inline(term(`critical.${onCritical}`)) }),
    say(`pointBlank.${ammunition.pointBlank}`),
  ]);
}

export function describeCritical(reader: RulesReader, aim: Aim, face: CriticalFace): string {
  const { damage, dice } = criticalTable(reader.ruleset.rules, aim)[face];
  return sentenceWords(reader.language)('critical', {
    name: criticalName(reader.language, reader.ruleset.rules, aim, face),
    damage: dice ? formatDice(dice) : damage,
  });
}

/** A whole question, to be answered yes or no. */
export function describeQuestion(
  reader: RulesReader & { readonly nameOf: (id: string) => string },
  question: FactQuestion,
): string {
  const { language, nameOf, unit } = reader;
  const say = sentenceWords(language);
  const ship = nameOf(question.ship);
  if (question.kind === 'fewEnemies')
    return say('ask.fewEnemies', { ship, ...enemyFigures(reader, question) });
  if (question.kind === 'asked')
    return say('ask.asked', { ship, text: inLanguage(language, question.text).replace(/\?$/, '') });
  return say('ask.within', {
    ship,
    other: nameOf(question.other),
    distance: formatLimit(language, question.distance, unit),
  });
}

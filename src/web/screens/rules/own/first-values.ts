// What an effect or a condition is when it has just been picked.
import { conditionsOf, HOOKS } from '../../../../rules/abilities/grammar.js';
import type { AbilityEffect, Condition, Conditions, Hook } from '../../../../rules/abilities/grammar.js';
import { checksOf } from '../../../../rules/abilities/holdings.js';
import type { EnemyCount, ValueType } from '../../../../rules/abilities/values.js';
import { NO_GUNS } from '../../../../rules/guns.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { referenceGroups } from '../../../rulesets/references.js';

export const USUAL_DISTANCE = 8;

/** What a value starts as. References are to the first on offer, but never to `own`, the row being edited. */
export function firstValue(reader: RulesReader, type: ValueType, own = ''): unknown {
  switch (type.kind) {
    case 'number':
      return Math.min(type.max, Math.max(type.min, 1));
    case 'choice':
      return type.choices[0];
    case 'reference':
      return referenceGroups(reader.language, reader.ruleset.rules, type.to, [own]).flatMap(
        ({ options }) => options,
      )[0]?.value;
    case 'list':
      return [];
    case 'flag':
    case 'switch':
      return true;
    case 'guns':
      return { ...NO_GUNS, heavy: 1 };
    case 'text':
      return ownRulesWords(reader.language)('question');
    case 'enemies':
      return { most: 1, rate: '3rd', within: USUAL_DISTANCE } satisfies EnemyCount;
  }
}

/** Undefined if none is left. */
export function keptConditions(
  when: Conditions | undefined,
  keep: (name: Condition) => boolean,
): Conditions | undefined {
  const kept = checksOf(when).filter(([name]) => keep(name));
  return kept.length === 0 ? undefined : Object.fromEntries(kept);
}

/** An effect of this hook, which keeps whatever of an earlier one still fits. */
export function effectOf(
  reader: RulesReader,
  hook: Hook,
  own: string,
  earlier?: AbilityEffect,
): AbilityEffect {
  const { value: type, lent, uses } = HOOKS[hook];
  return {
    hook,
    value: earlier && HOOKS[earlier.hook].value === type ? earlier.value : firstValue(reader, type, own),
    when: keptConditions(earlier?.when, (name) => conditionsOf(hook).includes(name)),
    reach: lent ? earlier?.reach : undefined,
    uses: uses ? earlier?.uses : undefined,
  } as AbilityEffect;
}

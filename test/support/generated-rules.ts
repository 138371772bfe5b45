// Abilities and ammunition that no one wrote, made from the grammar's own tables.
import fc from 'fast-check';
import { BUILT_IN } from '../../src/rules/abilities/built-in.js';
import {
  CONDITIONS,
  conditionsOf,
  HOOK_NAMES,
  HOOKS,
  PERIODS,
  type Hook,
} from '../../src/rules/abilities/grammar.js';
import type { ValueType } from '../../src/rules/abilities/values.js';
import { amend, DEFAULT_RULESET, redefine } from '../../src/rules/ruleset.js';
import { AIMS, CRITICALS, NATIONS, RATES, UPGRADES, WEAPONS } from '../../src/rules/terms.js';
import { guns } from './ships.js';

const IDS = { ability: UPGRADES, nation: NATIONS, class: ['5th-rate', 'brig'], ammunition: ['ball', 'own'] };

function anyValue(type: ValueType) {
  switch (type.kind) {
    case 'number':
      return fc.integer({ min: Math.max(type.min, -3), max: Math.min(type.max, 6) });
    case 'choice':
      return fc.constantFrom(...type.choices);
    case 'reference':
      return fc.constantFrom(...IDS[type.to]);
    case 'list':
      return fc.uniqueArray(anyValue(type.of), { minLength: 1, maxLength: 3 });
    case 'flag':
      return fc.constant(true);
    case 'switch':
      return fc.boolean();
    case 'guns':
      return fc.constantFrom(guns('1L'), guns('1C'));
    case 'text':
      return fc.constant('Is it night');
    case 'enemies':
      return fc.record({ most: fc.nat(1), rate: fc.constantFrom(...RATES), within: fc.nat(20) });
  }
}

/** Any key may be missing. */
const some = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });

/** With `plain`, it has no condition, reach or limit. */
export function anyEffect(hooks: readonly Hook[] = HOOK_NAMES, plain = false) {
  return fc.constantFrom(...hooks).chain((hook) => {
    const { value, lent, uses } = HOOKS[hook];
    const when = fc
      .constantFrom(...conditionsOf(hook))
      .chain((name) => anyValue(CONDITIONS[name].value).map((wanted) => ({ [name]: wanted })));
    const rest = some({
      when,
      ...(lent && { reach: fc.constantFrom('fleet', 3, 12) }),
      ...(uses && {
        uses: fc.record(
          { count: fc.constantFrom(1, 2), per: fc.constantFrom(...PERIODS) },
          { noNullPrototype: true },
        ),
      }),
    });
    return fc
      .tuple(anyValue(value), plain ? fc.constant({}) : rest)
      .map(([given, more]) => ({ hook, value: given, ...more }));
  });
}

const OWN = { name: 'Own', standing: 'house' } as const;

const anyAmmunition = fc
  .tuple(
    fc.oneof(fc.constant([...WEAPONS]), fc.subarray([...WEAPONS], { minLength: 1 })),
    fc.boolean(),
    some({
      range: fc.integer({ min: 4, max: 20 }),
      aim: fc.constantFrom(...AIMS),
      toHit: fc.integer({ min: -2, max: 2 }),
      eachHit: fc.nat(3),
      damage: fc.integer({ min: -2, max: 2 }),
      criticalOn: fc.nat(3),
      onHit: fc.constantFrom(...CRITICALS),
      onCritical: fc.constantFrom(...CRITICALS),
    }),
  )
  .map(([weapons, pointBlank, rest]) => ({ ...OWN, id: 'own', weapons, pointBlank, ...rest }));

const anyCritical = fc
  .tuple(
    fc.constantFrom('low.1', 'low.5', 'high.3'),
    some({
      dice: fc.constantFrom({ count: 1, sides: 3, plus: -2 }, { count: 2, sides: 2, plus: 1 }),
      marker: fc.constant('entangled'),
    }),
  )
  .map(([id, rest]) => ({ ...OWN, id, ...rest }));

export const GENERATED = ['first', 'second', 'third'];

/** The abilities `GENERATED`, the ammunition `own`, and a row of criticals. */
export function anyRuleset(effect = anyEffect(), maxLength = 4) {
  const lists = fc.array(fc.array(effect, { minLength: 1, maxLength }), { minLength: 3, maxLength: 3 });
  return fc.tuple(lists, anyAmmunition, anyCritical).map(([effects, ammunition, critical]) =>
    redefine(amend(DEFAULT_RULESET, { 'ammunition.enabled': true }), {
      ...BUILT_IN,
      abilities: [
        ...BUILT_IN.abilities,
        ...GENERATED.map((id, at) => ({
          ...OWN,
          id,
          name: id,
          kind: 'other' as const,
          cost: 0,
          effects: effects[at],
        })),
      ],
      ammunition: [...BUILT_IN.ammunition, ammunition],
      criticals: [critical],
    }),
  );
}

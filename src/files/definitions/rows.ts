// The keys of each kind of row. All are optional, because a row may correct one that exists.
import * as z from 'zod/mini';
import { MARKER_ENDS, type DamageDice } from '../../rules/abilities/definitions.js';
import { ABILITY_KINDS, HOOK_NAMES, HOOKS } from '../../rules/abilities/grammar.js';
import { SHORTHAND_NAMES, takesSwitch } from '../../rules/abilities/setting-effects.js';
import { CARD_LIMITS, DEFINITION_LIMITS } from '../../rules/limits.js';
import { STANDINGS } from '../../rules/setting.js';
import { AIMS, CRITICALS, KINDS, RATES, WEAPONS } from '../../rules/terms.js';
import { FIGURE_FIELDS } from '../card.js';
import { after, expected, fields, listOf, number, oneOf, statedAs, text } from '../schema.js';
import { toggle, whole, written, type Schema } from '../schema.js';
import { choiceSchema, conditionsSchema, effectSchema, optionalValues, usesFields } from './effect.js';

export const DIE_SIDES = [2, 3, 4, 6, 8, 10];
export const MOST_DICE = 3;
export const MOST_DAMAGE = 100;

/** Such as `D6`, `2d6` or `D6 + 1`; null for anything else. */
export function parseDice(value: unknown): DamageDice | null {
  const [, count, sides, plus] =
    /^(\d{0,3})d(\d{1,3})([+-]\d{1,3})?$/i.exec(
      (written(value) ?? '').replace(/\s/g, '').replace('−', '-'),
    ) ?? [];
  return sides === undefined
    ? null
    : { count: Number(count || 1), sides: Number(sides), plus: Number(plus ?? 0) + 0 };
}

const points = whole(0, MOST_DAMAGE);

const criticalDamage: Schema<DamageDice | number> = after(
  statedAs(z.unknown(), { type: ['integer', 'string'] }),
  (value, refuse) => {
    const dice = parseDice(value);
    if (dice === null) return points.safeParse(value).data ?? refuse(expected('dice', value));
    const { count, sides, plus } = dice;
    const fits =
      count >= 1 && count <= MOST_DICE && DIE_SIDES.includes(sides) && Math.abs(plus) <= MOST_DAMAGE;
    return fits ? dice : refuse(expected('dice', value));
  },
);

const maybe = z.optional;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the rows' types are read off it
function makeSchemas() {
  const row = { name: maybe(text()), standing: maybe(oneOf(STANDINGS)), replace: maybe(toggle) };
  const effects = maybe(listOf(effectSchema(), DEFINITION_LIMITS.effects));
  const ids = listOf(text(), DEFINITION_LIMITS.abilities);
  const cost = maybe(number(0, 10_000));
  const rate = maybe(choiceSchema(RATES));
  const lasting = maybe(choiceSchema(CRITICALS));
  // An effect with no condition may be written beside the name, and so may the keys of the built-in upgrades.
  const beside = {
    ...Object.fromEntries(
      SHORTHAND_NAMES.map((key) => [key, maybe(takesSwitch(key) ? toggle : number(-10, 20))]),
    ),
    ...optionalValues(HOOK_NAMES, (name) => HOOKS[name].value),
  };
  const ability = {
    ...row,
    kind: maybe(oneOf(ABILITY_KINDS)),
    cost,
    ...usesFields,
    only: maybe(conditionsSchema()),
    rate,
    reminder: maybe(text(CARD_LIMITS.noteLength)),
    effects,
  };
  return {
    ids,
    abilities: fields({ ...ability, ...beside }),
    nations: fields({ ...row, abilities: maybe(ids), effects, ...beside }),
    markers: fields({ ...row, until: maybe(oneOf(MARKER_ENDS)), effects, ...beside }),
    ammunition: fields({
      ...row,
      weapons: maybe(listOf(choiceSchema(WEAPONS), WEAPONS.length)),
      range: maybe(number(0, DEFINITION_LIMITS.reach)),
      aim: maybe(choiceSchema(AIMS)),
      toHit: maybe(whole(-10, 10)),
      eachHit: maybe(whole(0, 10)),
      damage: maybe(whole(-10, 10)),
      pointBlank: maybe(toggle),
      criticalOn: maybe(whole(0, 10)),
      onHit: lasting,
      onCritical: lasting,
      kinds: maybe(listOf(choiceSchema(KINDS), KINDS.length)),
    }),
    classes: fields({ ...row, ...FIGURE_FIELDS, cost, rate, abilities: maybe(ids) }),
    criticals: fields({
      ...row,
      damage: maybe(criticalDamage),
      effect: maybe(text()),
      marker: maybe(text()),
    }),
    toHitRows: fields({ ...row, value: maybe(whole(-10, 10)) }, { value: 'toHit|modifier' }),
  };
}

export type RowSchemas = ReturnType<typeof makeSchemas>;
export type WrittenRow<T extends keyof RowSchemas> = z.output<RowSchemas[T]>;

let schemas: RowSchemas | undefined;

/** Made when first needed: most files define nothing. */
export function rowSchemas(): RowSchemas {
  return (schemas ??= makeSchemas());
}

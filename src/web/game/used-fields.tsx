import type { JSX } from 'preact';
import { catalogueOf } from '../../rules/abilities/catalogue.js';
import { usesLeft } from '../../rules/abilities/effects.js';
import { allowancesOf, heldRows } from '../../rules/abilities/held-rows.js';
import { citedIn } from '../../rules/abilities/definitions.js';
import type { Ship, Use } from '../../rules/ship.js';
import type { BattleNarrator } from '../../text/battle/narrator.js';
import { describeEffect } from '../../text/rules/describe.js';
import { citationSource } from '../../text/rules/names.js';
import { shipAbilityWords } from '../../text/screens/ship-abilities.js';
import { NumberField } from '../ui/fields.js';

interface UsedFieldsProps {
  narrator: BattleNarrator;
  ship: Ship;
  /** With the changes so far. */
  used: readonly Use[];
  onChange: (used: readonly Use[]) => void;
}

/** For the umpire: the uses left of her abilities, and of any of a friend's that she has used. */
export function UsedFields({ narrator, ship, used, onChange }: UsedFieldsProps): JSX.Element {
  const { language } = narrator;
  const { rules } = narrator.ruleset;
  const spent = [...catalogueOf(rules).allowances.values()].filter(({ counter }) =>
    ship.used.some(({ rule }) => rule === counter),
  );
  const allowances = allowancesOf([
    ...heldRows(rules, ship).flatMap(({ effects }) => effects),
    ...spent.map((allowance) => ({ allowance })),
  ]);
  return (
    <>
      {allowances
        .filter(({ oneOff }) => oneOff === null)
        .map((allowance) => {
          const { counter: rule, per, count } = allowance;
          const effect = citedIn(rules.definitions, rule)?.effect;
          const name =
            citationSource(language, rules, rule) + (effect ? ` (${describeEffect(narrator, effect)})` : '');
          return (
            <NumberField
              key={rule}
              label={shipAbilityWords(language)('usesOf', { rule: name })}
              value={usesLeft({ ...ship, used }, { allowance })}
              min={0}
              max={count}
              onChange={(left) =>
                onChange([
                  ...used.filter((use) => use.rule !== rule),
                  ...Array.from({ length: count - left }, () => ({ rule, per })),
                ])
              }
            />
          );
        })}
    </>
  );
}

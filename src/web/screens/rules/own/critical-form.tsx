import type { JSX } from 'preact';
import { DIE_SIDES, MOST_DAMAGE, MOST_DICE } from '../../../../files/definitions/rows.js';
import type { DamageDice } from '../../../../rules/abilities/definitions.js';
import { amount, MODIFIER } from '../../../../rules/abilities/values.js';
import { CRITICALS } from '../../../../rules/terms.js';
import { inLanguage } from '../../../../text/rules/built-in-words.js';
import { tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { terms } from '../../../../text/terms.js';
import { optionsOf, Segmented, Select } from '../../../ui/fields.js';
import { Pick } from '../../../ui/pick.js';
import type { FormProps } from './form-props.js';
import { ValueField } from './value-field.js';

const ONE_D6: DamageDice = { count: 1, sides: 6, plus: 0 };

export function CriticalForm({ reader, row, set }: FormProps<'criticals'>): JSX.Element {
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

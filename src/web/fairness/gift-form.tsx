import type { JSX } from 'preact';
import { sidesOf } from '../../battle/setup.js';
import type { Scenario } from '../../files/scenario.js';
import { BALL } from '../../rules/abilities/definitions.js';
import type { Gift } from '../../simulation/pricing.js';
import { sideName } from '../../text/battle/narrator.js';
import { namesOf } from '../../text/names.js';
import { tableTitles } from '../../text/rules/rows.js';
import { fairnessWords } from '../../text/screens/fairness.js';
import { referenceGroups } from '../rulesets/references.js';
import { useSettings } from '../settings.js';
import { optionsOf, Select } from '../ui/fields.js';
import { Pick, type OptionGroup } from '../ui/pick.js';

type Given = Pick<Gift, 'kind' | 'id'> | null;

interface GiftFormProps {
  scenario: Scenario;
  gift: Gift | null;
  onChange: (gift: Gift | null) => void;
}

/** Chooses the ability or the ammunition to be priced, and who gets it. */
export function GiftForm({ scenario: { ruleset, setup }, gift, onChange }: GiftFormProps): JSX.Element {
  const { language } = useSettings();
  const say = fairnessWords(language);
  const sides = sidesOf(setup.ships);
  const groupsOf = (kind: Gift['kind'], untitled: string): OptionGroup<Given>[] =>
    referenceGroups(language, ruleset.rules, kind, [BALL]).map(({ title, options }) => ({
      title: title || untitled,
      options: options.map(({ value: id, label }) => ({ label, value: { kind, id } })),
    }));
  const groups = [
    { title: '', options: [{ value: null, label: say('noGift') }] },
    ...groupsOf('ammunition', tableTitles(language)('ammunition')),
    ...groupsOf('ability', tableTitles(language)('abilities')),
  ];
  const chosen = groups
    .flatMap(({ options }) => options)
    .find(({ value }) => value?.kind === gift?.kind && value?.id === gift?.id);
  const ships = setup.ships.filter(({ side }) => side === gift?.side).map(({ id }) => id);
  return (
    <div class="columns">
      <Pick<Given>
        labelled
        label={say('gift')}
        groups={groups}
        value={chosen?.value ?? null}
        onPick={(given) => onChange(given && { ...given, side: gift?.side ?? sides[0] ?? '', ship: null })}
      />
      {gift && (
        <Select
          label={say('giftSide')}
          value={gift.side}
          options={optionsOf(sides, (side) => sideName(language, side))}
          onChange={(side) => onChange({ ...gift, side, ship: null })}
        />
      )}
      {gift?.kind === 'ability' && ships.length > 1 && (
        <Select
          label={say('giftShip')}
          value={gift.ship}
          options={optionsOf([null, ...ships], (id) =>
            id === null ? say('everyShip') : namesOf(setup.ships)(id),
          )}
          onChange={(ship) => onChange({ ...gift, ship })}
        />
      )}
    </div>
  );
}

// The rows of a ruleset's open tables that belong on its reference sheet.
import { isOwnRow } from '../../files/definitions/write.js';
import type { HeldRow } from '../../rules/abilities/held-rows.js';
import type { Citation } from '../../rules/ruleset.js';
import { abilityText } from '../fleet/upgrades.js';
import { formatSigned } from '../figures.js';
import { heldName, shipAbilityWords } from '../screens/ship-abilities.js';
import { capitalised } from '../shot/narrator.js';
import { chapterTitles } from './book.js';
import { describeAbility, describeAmmunition, describeHolder, type RulesReader } from './describe.js';
import { citationSource } from './names.js';

export interface ListedRow {
  readonly rule: Citation;
  readonly name: string;
  readonly text: string;
}

export interface ReferenceList {
  readonly title: string;
  readonly rows: readonly ListedRow[];
}

type Held = readonly (HeldRow & { readonly ship: string })[];

const sentence = (text: string): string => `${capitalised(text)}.`;

/** Each once, with the ships that hold it. Of a nation's rules, those that count for one of them. */
function abilitiesInGame(reader: RulesReader, held: Held): ListedRow[] {
  const { language, ruleset } = reader;
  const keyOf = ({ table, id }: HeldRow): Citation => `${table}.${id}`;
  const abilities = held.filter(({ table }) => table !== 'markers');
  return [...new Map(abilities.map((row) => [keyOf(row), row]))].map(([rule, row]) => {
    const holders = abilities.filter((each) => keyOf(each) === rule);
    const name = heldName(language, ruleset.rules, row);
    if (row.table === 'nations') {
      const effects = new Map(
        holders.flatMap((each) => each.effects).map((each) => [each.rule, each.effect]),
      );
      return { rule, name, text: sentence(describeHolder(reader, { effects: [...effects.values()] })) };
    }
    const ships = holders.map(({ ship }) => ship).filter((ship) => !name.includes(ship));
    const named = ships.length === 1 && holders.length === 1 ? `${name} (${ships.join()})` : name;
    return { rule, name: named, text: abilityText(reader, row.id) };
  });
}

/** Those that every ship holds, and the ruleset's own. */
function abilitiesInRules(reader: RulesReader): ListedRow[] {
  const { rules } = reader.ruleset;
  const { abilities, battle, nations } = rules.definitions;
  const name = (rule: Citation): string => citationSource(reader.language, rules, rule);
  return [
    ...abilities
      .filter((row) => battle.includes(row.id) || isOwnRow('abilities', row))
      .map(({ id }): ListedRow => ({
        rule: `abilities.${id}`,
        name: name(`abilities.${id}`),
        text: abilityText(reader, id),
      })),
    ...nations
      .filter(
        (row) =>
          rules.nationalRules && isOwnRow('nations', row) && row.effects.length + row.abilities.length > 0,
      )
      .map((row): ListedRow => ({
        rule: `nations.${row.id}`,
        name: name(`nations.${row.id}`),
        text: sentence(describeHolder(reader, row)),
      })),
  ];
}

/** With `held`, the sheet is a game's. Lists with no row are left out, so the default rules have none. */
export function referenceLists(reader: RulesReader, held?: Held): ReferenceList[] {
  const { language } = reader;
  const { rules } = reader.ruleset;
  const { ammunition, toHitRows, markers } = rules.definitions;
  const say = shipAbilityWords(language);
  const listed = (rule: Citation, text: string): ListedRow => ({
    rule,
    name: citationSource(language, rules, rule),
    text,
  });
  return [
    {
      title: chapterTitles(language)('ammunition'),
      rows: (rules.ammunition.enabled ? ammunition : []).map((row) =>
        listed(`ammunition.${row.id}`, sentence(describeAmmunition(reader, row))),
      ),
    },
    {
      title: say('toHitRows'),
      rows: toHitRows.map(({ id, value }) => listed(`toHitRows.${id}`, formatSigned(value))),
    },
    { title: say('abilities'), rows: held ? abilitiesInGame(reader, held) : abilitiesInRules(reader) },
    {
      title: say('markers'),
      rows: markers
        .filter((row) => isOwnRow('markers', row) || held?.some(({ id }) => id === row.id))
        .map(({ id }) => listed(`markers.${id}`, sentence(describeAbility(reader, id)))),
    },
  ].filter(({ rows }) => rows.length > 0);
}

// What an effect, a ship or a study can name, as lists to pick from.
import { BALL } from '../../rules/abilities/definitions.js';
import { ABILITY_KINDS } from '../../rules/abilities/grammar.js';
import { HULLS, INITIAL_BROADSIDE } from '../../rules/abilities/built-in/general.js';
import { BUILT_IN } from '../../rules/abilities/built-in.js';
import type { Reference } from '../../rules/abilities/values.js';
import { SHIP_CLASSES } from '../../rules/classes.js';
import type { Rules } from '../../rules/ruleset.js';
import { UPGRADES } from '../../rules/terms.js';
import { referenceName } from '../../text/rules/names.js';
import { abilityKindLabels } from '../../text/rules/pick-words.js';
import { tableTitles } from '../../text/rules/rows.js';
import type { Language } from '../../text/wording.js';
import type { OptionGroup } from '../ui/pick.js';

const idsOf = (rows: readonly { readonly id: string }[]): string[] => rows.map(({ id }) => id);

/** The ruleset's own abilities come first. `except` are left out. */
export function referenceGroups(
  language: Language,
  rules: Rules,
  to: Reference,
  except: readonly string[] = [],
): OptionGroup<string>[] {
  const { abilities, markers, nations, classes, ammunition } = rules.definitions;
  const group = (title: string, ids: readonly string[]): OptionGroup<string> => ({
    title,
    options: ids
      .filter((id) => !except.includes(id))
      .map((id) => ({ value: id, label: referenceName(language, rules, to, id) }))
      .sort((a, b) => a.label.localeCompare(b.label, language)),
  });
  if (to === 'nation') return [group('', idsOf(nations))];
  if (to === 'class') return [group('', idsOf([...classes, ...SHIP_CLASSES]))];
  if (to === 'ammunition') return [group('', [BALL, ...idsOf(ammunition)])];
  // Every ship holds these two by the rules.
  const offered = abilities.filter(({ id }) => id !== HULLS && id !== INITIAL_BROADSIDE);
  const builtIn = new Set(idsOf(BUILT_IN.abilities));
  return [
    group(
      '',
      idsOf(offered).filter((id) => !builtIn.has(id)),
    ),
    ...ABILITY_KINDS.map((kind) =>
      group(abilityKindLabels(language)(kind), [
        ...(kind === 'upgrade' ? UPGRADES : []),
        ...idsOf(offered.filter((row) => row.kind === kind && builtIn.has(row.id))),
      ]),
    ),
    group(tableTitles(language)('markers'), idsOf(markers)),
  ];
}

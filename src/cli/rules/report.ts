import { plainClasses } from '../../files/plain.js';
import { TABLES, type DefinitionTable, type RowKey } from '../../rules/abilities/definitions.js';
import { standingOf, valueAt, type Ruleset } from '../../rules/ruleset.js';
import { STANDINGS } from '../../rules/setting.js';
import { MOUNTS } from '../../rules/terms.js';
import { rulesCommandWords } from '../../text/cli/rules.js';
import { formatSetting, groupTitle, ruleGroups, ruleLabel } from '../../text/rules/labels.js';
import { describeBattle, describeRow, rowStanding, rowTitle, tableTitles } from '../../text/rules/rows.js';
import { terms } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';
import { columns, paragraphs, standingsKey, standingTag } from '../layout.js';
import { printable, type Screen } from '../terminal.js';

function classTable(screen: Screen, language: Language, ruleset: Ruleset): string[] {
  const say = rulesCommandWords(language);
  const titles = [
    ...(['class', 'size', 'points', 'break', 'knots', 'turn'] as const).map((key) => say(key)),
    ...MOUNTS.map((mount) => terms(language)(`mount.${mount}`)),
    say('cost'),
  ];
  const rows = plainClasses(ruleset).map(({ id, size, points, break: breaks, knots, turn, guns, cost }) => [
    id,
    size,
    ...[points, breaks, knots].map(String),
    turn === 'free' ? say('free') : `${turn}°`,
    ...('any' in guns ? ['', `${guns.any} *`, ''] : MOUNTS.map((mount) => guns[mount])),
    String(cost),
  ]);
  return [
    `${screen.paint('bold', say('classes'))} (${standingTag(screen, language, 'reported')})`,
    ...columns([titles.map((title) => screen.paint('dim', title)), ...rows], 'llrrrrlllr'),
    `  ${say('anyFace')}`,
  ];
}

/** Each row with its standing and its key, and under it what it does. */
function definitionTables(screen: Screen, language: Language, ruleset: Ruleset): string[][] {
  const { definitions } = ruleset.rules;
  const reader = { language, ruleset };
  const heading = (table: DefinitionTable | 'battle'): string =>
    screen.paint('bold', tableTitles(language)(table));
  const linesOf = (row: RowKey): string[] => [
    `  ${printable(rowTitle(reader, row))}  ${standingTag(screen, language, rowStanding(ruleset, row))}  ${screen.paint('dim', printable(`${row.table}.${row.id}`))}`,
    `    ${printable(describeRow(reader, row) ?? '')}`,
  ];
  return [
    ...TABLES.filter((table) => definitions[table].length > 0).map((table) => [
      heading(table),
      ...definitions[table].flatMap(({ id }) => linesOf({ table, id })),
    ]),
    ...(definitions.battle.length > 0 ? [[heading('battle'), `  ${printable(describeBattle(reader))}`]] : []),
  ];
}

export function rulesReport(screen: Screen, language: Language, ruleset: Ruleset): string[] {
  const { paint } = screen;
  const title = [rulesCommandWords(language)('title'), printable(ruleset.name)].filter(Boolean).join(': ');
  const tables = ruleGroups().map(({ group, paths }) => [
    paint('bold', groupTitle(language, group)),
    ...columns(
      paths.map((path) => [
        ruleLabel(language, path),
        formatSetting(language, path, valueAt(ruleset.rules, path)),
        standingTag(screen, language, standingOf(ruleset, path)),
        paint('dim', path),
      ]),
      'lr',
    ),
  ]);
  return paragraphs([
    [paint('bold', title), ...standingsKey(screen, language, STANDINGS)],
    ...tables,
    ...definitionTables(screen, language, ruleset),
    classTable(screen, language, ruleset),
  ]);
}

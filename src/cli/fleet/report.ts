import { fleetCost } from '../../rules/fleet-cost.js';
import type { Fleet, FleetShip } from '../../rules/fleet.js';
import type { Rules } from '../../rules/ruleset.js';
import { formatNumber } from '../../text/figures.js';
import { fleetCommandWords } from '../../text/cli/fleet.js';
import {
  costText,
  fleetName,
  fleetShipName,
  fleetWords,
  gunsText,
  nationName,
} from '../../text/fleet/fleet.js';
import { reminders, shipType, turnText } from '../../text/fleet/fleet.js';
import { abilityName } from '../../text/rules/names.js';
import { inline, terms } from '../../text/terms.js';
import type { Language } from '../../text/wording.js';
import { labelled, paragraphs, wrap } from '../layout.js';
import { printable, type Screen } from '../terminal.js';

const dotted = (parts: readonly (string | false)[]): string => printable(parts.filter(Boolean).join(' · '));

function shipLines(screen: Screen, language: Language, rules: Rules, ship: FleetShip): string[] {
  const [say, word, term] = [fleetCommandWords(language), fleetWords(language), terms(language)];
  const [name, type] = [fleetShipName(language, ship), shipType(language, ship)];
  const figures = say('figuresOf', { size: ship.size, points: ship.points, break: ship.break });
  const turn = inline(turnText(language, rules, ship.turn)).replace(/, (.*)/, ' ($1)');
  const sailing = say('sailing', { knots: formatNumber(language, ship.knots), turn });
  const rows: [string, string][] = [
    [say('figures'), ship.kind === 'fort' ? figures : `${figures}, ${sailing}`],
    [say('guns'), gunsText(language, ship)],
    [word('crew'), inline(term(`crew.${ship.crew}`))],
    [word('upgrades'), ship.upgrades.map((upgrade) => term(`upgrade.${upgrade}`)).join(', ')],
    [word('abilities'), printable(ship.abilities.map((id) => abilityName(language, rules, id)).join(', '))],
  ];
  const about = dotted([
    type !== name && type,
    nationName(language, ship.nation, rules),
    costText(language, ship.cost),
  ]);
  return [
    `${screen.paint('bold', printable(name))} · ${about}`,
    ...labelled(
      screen,
      rows.filter(([, text]) => text !== ''),
    ),
  ];
}

function bullets({ width }: Screen, items: readonly string[], indent: string): string[] {
  return items.flatMap((item) =>
    wrap(printable(item), width - indent.length - 2).map(
      (line, at) => `${indent}${at === 0 ? '-' : ' '} ${line}`,
    ),
  );
}

export function fleetReport(
  screen: Screen,
  language: Language,
  rules: Rules,
  fleet: Fleet,
  warnings: readonly string[],
): string[] {
  const [say, word] = [fleetCommandWords(language), fleetWords(language)];
  const notes = reminders(language, rules, fleet).flatMap(({ owner, notes }) => [
    `  ${printable(owner)}`,
    ...bullets(screen, notes, '  '),
  ]);
  return paragraphs([
    [
      screen.paint('bold', printable(fleetName(language, fleet))),
      dotted([
        nationName(language, fleet.nation, rules),
        !fleet.nationalRules && say('noNationalRules'),
        word('ships', { count: fleet.ships.length }),
        costText(language, fleetCost(fleet), fleet.limit),
      ]),
    ],
    ...fleet.ships.map((ship) => shipLines(screen, language, rules, ship)),
    fleet.extraCost === 0 ? [] : [dotted([word('extraCost'), costText(language, fleet.extraCost)])],
    notes.length === 0 ? [] : [screen.paint('bold', word('notAutomated')), ...notes],
    warnings.length === 0
      ? []
      : [screen.paint('yellow', say('warnings')), ...bullets(screen, warnings, '  ')],
  ]);
}

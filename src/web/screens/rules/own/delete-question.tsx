import type { JSX } from 'preact';
import type { RowKey } from '../../../../rules/abilities/definitions.js';
import { REFERENCE_TO, rowsNaming } from '../../../../rules/abilities/references.js';
import { knownNation, type Fleet } from '../../../../rules/fleet.js';
import type { Rules } from '../../../../rules/ruleset.js';
import { formatList } from '../../../../text/figures.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { rowTitle, tableTitles } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import { rulesWords } from '../../../../text/screens/rules.js';
import { useFleets } from '../../../fleets/store.js';
import { Confirm } from '../../../ui/confirm.js';
import { Sheet } from '../../../ui/sheet.js';

function fleetHas(rules: Rules, { nation, ships }: Fleet, { table, id }: RowKey): boolean {
  if (table === 'nations')
    return [nation, ...ships.map((ship) => ship.nation)].some((each) => knownNation(each, rules) === id);
  return ships.some((ship) =>
    table === 'classes' ? ship.ownClass === id : table === 'abilities' && ship.abilities.includes(id),
  );
}

interface DeleteQuestionProps {
  reader: RulesReader;
  row: RowKey;
  onYes: () => void;
  onClose: () => void;
}

/** A row that others name cannot go. One that only fleets have can, with a warning. */
export function DeleteQuestion({ reader, row, onYes, onClose }: DeleteQuestionProps): JSX.Element {
  const {
    language,
    ruleset: { rules },
  } = reader;
  const [say, word] = [ownRulesWords(language), rulesWords(language)];
  const fleets = useFleets().flatMap(({ fleet }) => (fleetHas(rules, fleet, row) ? [fleet.name] : []));
  const inBattle = REFERENCE_TO[row.table] === 'ability' && rules.definitions.battle.includes(row.id);
  const users = [
    ...rowsNaming(rules.definitions, row).map(
      (each) => `${rowTitle(reader, each)} (${tableTitles(language)(each.table)})`,
    ),
    ...(inBattle ? [tableTitles(language)('battle')] : []),
  ];
  const title = rowTitle(reader, row);
  return users.length > 0 ? (
    <Sheet title={title} onClose={onClose}>
      <p class="notice" role="alert">
        {say('inUse', { names: formatList(language, users) })}
      </p>
    </Sheet>
  ) : (
    <Confirm title={title} yes={word('delete')} no={word('cancel')} onYes={onYes} onClose={onClose}>
      {fleets.length > 0 && <p class="notice">{say('inFleets', { names: formatList(language, fleets) })}</p>}
      <p>{say('deleteWhy')}</p>
    </Confirm>
  );
}

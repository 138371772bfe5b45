// What saving a draft would come to.
import { FileError } from '../../../../files/file-error.js';
import { rowOf, type RowKey } from '../../../../rules/abilities/definitions.js';
import type { Conditions } from '../../../../rules/abilities/grammar.js';
import { checksOf } from '../../../../rules/abilities/holdings.js';
import type { Ruleset } from '../../../../rules/ruleset.js';
import { describeProblem } from '../../../../text/file-errors.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import { conditionLabels } from '../../../../text/rules/pick-words.js';
import { capitalised, rowTitle } from '../../../../text/rules/rows.js';
import { ownRulesWords } from '../../../../text/screens/own-rules.js';
import type { Language } from '../../../../text/wording.js';
import { checked, freeId, idCalled, keysOf, withEntry, type RowEntry } from './entries.js';

export interface DraftOutcome {
  readonly key: RowKey;
  /** With the row in it; null if the row is not sound enough to be read back. */
  readonly ruleset: Ruleset | null;
  /** Why it cannot be saved. */
  readonly problem: string | null;
}

/** The ruleset if it is sound, or else why it is not. */
export function soundOrWhy(language: Language, ruleset: Ruleset): Ruleset | string {
  try {
    return checked(ruleset);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.problem.code === 'grants-itself') return ownRulesWords(language)('grantsItself');
    return capitalised(describeProblem(error.problem, language));
  }
}

/** The label of a list in which nothing is picked. */
function emptyList(language: Language, entry: RowEntry): string | undefined {
  const say = ownRulesWords(language);
  if (entry.table === 'ammunition') {
    const { weapons, kinds } = entry.row;
    return weapons.length === 0 ? say('weapons') : kinds?.length === 0 ? say('ammunition.kinds') : undefined;
  }
  const { row } = entry;
  const all: (Conditions | undefined)[] = [
    ...('effects' in row ? row.effects.map(({ when }) => when) : []),
    'only' in row ? row.only : undefined,
  ];
  const empty = all
    .flatMap((when) => checksOf(when))
    .find(([, value]) => Array.isArray(value) && value.length === 0);
  return empty && conditionLabels(language)(empty[0]);
}

export function isNameTaken(reader: RulesReader, { table, id }: RowKey, name: string): boolean {
  const { definitions } = reader.ruleset.rules;
  if (table === 'criticals' || rowOf(definitions, table, id)?.name === name) return false;
  const namesakes = keysOf(reader.ruleset, table).filter(
    (each) => rowTitle(reader, each).toLowerCase() === name.toLowerCase(),
  );
  return (idCalled(definitions, table, name) ?? id) !== id || namesakes.some((each) => each.id !== id);
}

export function outcomeOf(reader: RulesReader, entry: RowEntry): DraftOutcome {
  const { language, ruleset } = reader;
  const say = ownRulesWords(language);
  const { table, row } = entry;
  const { name } = row;
  const id =
    row.id === '' && table !== 'criticals' ? freeId(ruleset.rules.definitions, table, name ?? '') : row.id;
  const key = { table, id };
  const label = emptyList(language, entry);
  if (label !== undefined) return { key, ruleset: null, problem: say('pickOne', { label }) };
  // A row is read back before it has a name.
  const named = { table, row: { ...row, id, name: name === '' ? say('unnamed') : name } } as RowEntry;
  const sound = soundOrWhy(language, withEntry(ruleset, named));
  if (typeof sound === 'string') return { key, ruleset: null, problem: sound };
  if (name === '') return { key, ruleset: sound, problem: say('noName') };
  const isTaken = name !== undefined && isNameTaken(reader, key, name);
  return { key, ruleset: sound, problem: isTaken ? say('nameTaken', { name }) : null };
}

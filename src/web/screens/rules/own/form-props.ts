import type { DefinitionTable } from '../../../../rules/abilities/definitions.js';
import type { RulesReader } from '../../../../text/rules/describe.js';
import type { EditedRow } from './entries.js';

/** What the form of each kind of row is given. */
export interface FormProps<T extends DefinitionTable> {
  reader: RulesReader;
  row: EditedRow<T>;
  set: (change: Partial<EditedRow<T>>) => void;
}

import type { SheetWords } from '../../files/spreadsheet/columns.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { nationLabel } from '../rules/names.js';
import { fleetWords } from './fleet.js';
import { classNames, terms } from '../terms.js';
import { LANGUAGES, type Language } from '../wording.js';

/** Where the decimal mark is a comma, spreadsheets put semicolons between cells. */
export function sheetWords(language: Language): SheetWords {
  const [say, term] = [fleetWords(language), terms(language)];
  return {
    delimiter: language === 'pt' ? ';' : ',',
    heading: (column) => say(column),
    value: {
      class: (id) => classNames(language)(id),
      crew: (crew) => term(`crew.${crew}`),
      upgrades: (upgrade) => term(`upgrade.${upgrade}`),
      size: (size) => term(`size.${size}`),
      turn: (turn) => say(turn),
      kind: (kind) => term(`kind.${kind}`),
      rig: (rig) => term(`rig.${rig}`),
      nation: (nation) => nationLabel(language, DEFAULT_RULESET.rules, nation),
    },
    no: say('no'),
  };
}

/** A sheet is read in every language, whichever the player speaks. */
export const SHEET_WORDS: readonly SheetWords[] = LANGUAGES.map(sheetWords);

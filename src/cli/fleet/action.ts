import { writeSheet } from '../../files/spreadsheet/write.js';
import { withReminders, fleetData, writeFleet } from '../../files/fleet/own.js';
import { readFleet } from '../../files/fleet/read.js';
import { fleetCost } from '../../rules/fleet-cost.js';
import type { Fleet } from '../../rules/fleet.js';
import type { Rules } from '../../rules/ruleset.js';
import { fleetCommandWords } from '../../text/cli/fleet.js';
import { SHEET_WORDS, sheetWords } from '../../text/fleet/spreadsheet.js';
import { warningTexts } from '../../text/fleet/warnings.js';
import { remarkTexts } from '../../text/fleet/remarks.js';
import type { Language } from '../../text/wording.js';
import { isSameFile, load, loadRuleset, save } from '../disk.js';
import { Failure } from '../failure.js';
import { print, printable, printJson, screenOf, warn } from '../terminal.js';
import { fleetReport } from './report.js';

export interface FleetCommandOptions {
  readonly rules?: string;
  readonly json?: boolean;
  readonly out?: string;
}

function converted(rules: Rules, fleet: Fleet, file: string, language: Language): string {
  if (/\.csv$/i.test(file)) return writeSheet(fleet, sheetWords(language), rules);
  return writeFleet(fleet, /\.json$/i.test(file) ? 'json' : 'yaml');
}

export async function fleet(file: string, options: FleetCommandOptions, language: Language): Promise<void> {
  const { out } = options;
  if (out !== undefined && [file, options.rules].some((read) => read && isSameFile(read, out))) {
    throw new Failure(fleetCommandWords(language)('overwrite', { file: out }));
  }
  const { rules } = await loadRuleset(language, options.rules);
  const { fleet, remarks } = await load(language, file, (bytes) =>
    readFleet(bytes, { rules, words: SHEET_WORDS }),
  );
  const told = remarkTexts(language, rules, fleet, remarks);
  const warnings = [...told, ...warningTexts(language, rules, fleet)];
  if (out !== undefined) save(language, out, converted(rules, fleet, out, language));
  if (options.json) {
    // JSON goes to a program, and what the reader had to decide is for a person.
    for (const text of told) warn(text);
    return printJson({ ...fleetData(withReminders(rules, fleet)), cost: fleetCost(fleet), warnings });
  }
  const written =
    out === undefined ? [] : ['', printable(fleetCommandWords(language)('written', { file: out }))];
  print([...fleetReport(screenOf(), language, rules, fleet, warnings), ...written]);
}

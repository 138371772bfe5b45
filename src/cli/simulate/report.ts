import type { Summary } from '../../simulation/summary.js';
import { simulationHeading, simulationNotes, simulationTables } from '../../text/simulation.js';
import type { RulesNames, ResultsTable } from '../../text/simulation.js';
import type { Language } from '../../text/wording.js';
import { columns, paragraphs, wrap } from '../layout.js';
import { printable, type Screen } from '../terminal.js';

function tableLines({ paint }: Screen, { title, head, rows, labels }: ResultsTable): string[] {
  const cells = [head.map((cell) => paint('dim', cell)), ...rows.map((row) => row.map(printable))];
  return [paint('bold', printable(title)), ...columns(cells, 'l'.repeat(labels).padEnd(head.length, 'r'))];
}

export function simulationReport(
  screen: Screen,
  language: Language,
  summary: Summary,
  files: RulesNames,
): string[] {
  const wrapped = (text: string): string[] => wrap(printable(text), screen.width);
  return paragraphs([
    [
      screen.paint('bold', printable(summary.scenario)),
      ...simulationHeading(language, summary, files).flatMap(wrapped),
    ],
    ...simulationTables(language, summary).map((table) => tableLines(screen, table)),
    simulationNotes(language, summary)
      .flatMap(wrapped)
      .map((line) => screen.paint('dim', line)),
  ]);
}

// Finding the table in a sheet: its delimiter, its header and what each column holds.
import { FileError } from '../file-error.js';
import { classNamed } from '../fleet/names.js';
import { DELIMITERS, placeOf, rowsOf, type Row } from './cells.js';
import type { Column, Vocabulary } from './columns.js';

/** The header is looked for this far into the text. */
const SAMPLE = 20_000;

export interface SheetTable {
  /** The lines above the header. */
  readonly titles: readonly string[];
  readonly headings: readonly string[];
  readonly columns: readonly (Column | undefined)[];
  readonly rows: readonly Row[];
}

/** How many columns a row names, if it names enough to tell a ship by. */
function weightAsHeader({ cells }: Row, words: Vocabulary): number {
  // A comment is no header, and `class: brig` is a line of YAML.
  if (/^#./.test(cells[0] ?? '')) return 0;
  const columns = cells.flatMap((cell) => (/^[-{]|: ./.test(cell) ? [] : (words.column(cell) ?? [])));
  const alone = cells.length === 1 && columns[0] === 'class' && !cells[0]?.endsWith(':');
  return alone || (columns.length > 1 && columns.some((each) => /^(?:name|class|size)$/.test(each)))
    ? columns.length
    : 0;
}

const isClass = (cell: string, words: Vocabulary): boolean =>
  /^[\p{L}\d][^:{}]*$/u.test(cell) && classNamed(words.value('class', cell)) !== undefined;

/** With no header, a row is a name and a class, either way round, or a class alone. */
function bareColumns({ cells }: Row, words: Vocabulary): Column[] | null {
  if (cells.slice(2).some(Boolean)) return null;
  if (isClass(cells[1] ?? '', words)) return ['name', 'class'];
  return isClass(cells[0] ?? '', words) ? ['class', 'name'] : null;
}

function titlesOf(rows: readonly Row[], delimiter: string): string[] {
  const joint = delimiter === ',' ? ', ' : ' ';
  return rows.map(({ cells }) => cells.filter(Boolean).join(joint).replace(/^#+ ?/, '')).filter(Boolean);
}

function headedTable(text: string, delimiter: string, weight: number, words: Vocabulary): SheetTable {
  const rows = rowsOf(text, delimiter);
  const at = rows.findIndex((row) => weightAsHeader(row, words) >= weight);
  const headings = rows[at]?.cells ?? [];
  const columns = headings.map((heading) => words.column(heading));
  const twice = columns.findIndex((column, index) => column && columns.indexOf(column) !== index);
  // `Type` beside `Class`, or `Total` beside `Cost`, is the club's own column; the same heading twice is a slip.
  if (twice !== -1 && headings.indexOf(headings[twice] ?? '') !== twice) {
    throw new FileError(
      { code: 'fleet', fault: 'same-column', found: headings[twice] ?? '' },
      [],
      placeOf(rows[at]),
    );
  }
  const owner = (column: Column): number => {
    const exact = headings.findIndex((heading, index) => columns[index] === column && words.isOwn(heading));
    return exact === -1 ? columns.indexOf(column) : exact;
  };
  return {
    titles: titlesOf(rows.slice(0, at), delimiter),
    headings,
    columns: columns.map((column, index) => (column && owner(column) === index ? column : undefined)),
    // A sheet printed in pages repeats its header.
    rows: rows
      .slice(at + 1)
      .filter(({ cells }) => cells.some((cell, index) => cell !== (headings[index] ?? ''))),
  };
}

/** Null if the text is no sheet of ships. */
export function findTable(text: string, delimiters: readonly string[], words: Vocabulary): SheetTable | null {
  const start = text.slice(0, SAMPLE);
  // Below such a line, what looks like a header is part of a fleet file.
  const yaml = /^[ \t]*\W?(?:ships|notes)\W? ?:[ \t]*(?:$|[[{&*#|>])/im.exec(start);
  const samples = delimiters.map((delimiter) => {
    const rows = rowsOf(start.slice(0, yaml?.index), delimiter);
    return { delimiter, rows, weight: Math.max(0, ...rows.map((row) => weightAsHeader(row, words))) };
  });
  const best = samples.reduce((a, b) => (b.weight > a.weight ? b : a));
  if (best.weight > 0) return headedTable(text, best.delimiter, best.weight, words);
  if (yaml) return null;
  for (const { delimiter, rows } of samples) {
    const at = rows.findIndex((row) => bareColumns(row, words));
    const columns = rows[at] && bareColumns(rows[at], words);
    // Only a title may stand above: a line of two cells is a ship whose class is misspelt.
    const first = rows.findIndex((row, index) => index === at || row.cells.filter(Boolean).length > 1);
    if (!columns || first > 1) continue;
    const all = rowsOf(text, delimiter);
    return {
      titles: titlesOf(all.slice(0, first), delimiter),
      headings: ['', ''],
      columns,
      rows: all.slice(first),
    };
  }
  return null;
}

/** Excel obeys a first line such as `sep=;`. It is blanked, so that lines keep their numbers. */
export function withoutSepLine(text: string): { text: string; delimiters: readonly string[] } {
  const [line, delimiter] = /^"?sep=([^\w\n" ])"?[,;\t]*$/im.exec(text.slice(0, 100)) ?? [];
  return line && delimiter
    ? { text: text.replace(line, ''), delimiters: [...new Set([delimiter, ...DELIMITERS])] }
    : { text, delimiters: DELIMITERS };
}

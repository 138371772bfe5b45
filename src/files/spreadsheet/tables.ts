// Finding the tables of ships in a sheet: their titles, their headers and their rows.
import { FileError } from '../file-error.js';
import { classNamed } from '../fleet/names.js';
import { isOnlyClass } from '../fleet/spoken-classes.js';
import { REPEATABLE, type Column, type Vocabulary } from './columns.js';
import { placeOf, rowsOf, withoutSepLine, type Row } from './csv.js';

/** The delimiter is looked for this far into the text. */
const SAMPLE_LENGTH = 20_000;
/** Far more than a club keeps, side by side or one under another. */
const MOST = { columns: 200, tables: 100 };
/** In a sheet with no class that is known, the header is the best of this many rows. */
const HEADER_SEARCH_ROWS = 5;
/** A header has one of these, or no ship could be told by it. */
const TELLING_COLUMNS: readonly Column[] = ['name', 'class', 'size'];

const COMMENT = /^#./;
/** Such as `- brig` or `class: brig`. */
const YAML_ENTRY = /^[-{]|: ./;
const YAML_PUNCTUATION = /^[-{]|:/;
/** Below such a line, what looks like a header is part of a fleet file. */
const FLEET_FILE_KEY = /^[ \t]*\W?(?:ships|notes)\W? ?:[ \t]*(?:$|[[{&*#|>])/im;
const FIGURE_OR_TOTAL = /^[\d\s.,]+$|total/i;
/** Dashes that only draw a line across the table. */
const RULED_LINE = /^[-–—=_:]+$/;

/** One sheet of a workbook, or the whole of a CSV file, which has no name. */
export interface Grid {
  readonly name: string;
  readonly rows: readonly Row[];
}

export interface SheetTable {
  /** The name of its sheet, in a workbook that has several. */
  readonly sheet: string;
  /** The lines above the header. */
  readonly titles: readonly string[];
  /** All blank if it has no header. */
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** How many columns a row names, if it names enough to tell a ship by. */
function weightAsHeader(cells: readonly string[], words: Vocabulary): number {
  if (COMMENT.test(cells[0] ?? '')) return 0;
  const named = cells.slice(0, MOST.columns).filter(Boolean);
  const columns = named.flatMap((cell) => (YAML_ENTRY.test(cell) ? [] : (words.column(cell) ?? [])));
  const isClassAlone = columns.join() === 'class' && !named.some((cell) => YAML_PUNCTUATION.test(cell));
  const tellsShips = columns.length > 1 && columns.some((each) => TELLING_COLUMNS.includes(each));
  return isClassAlone || tellsShips ? columns.length : 0;
}

const isClass = (cell: string, words: Vocabulary): boolean =>
  /^[\p{L}\d][^:{}]*$/u.test(cell) &&
  (classNamed(words.value('class', cell)) !== undefined || (/\D/.test(cell) && isOnlyClass(cell)));

const hasClass = ({ cells }: Row, words: Vocabulary): boolean => cells.some((cell) => isClass(cell, words));

const titlesOf = (rows: readonly Row[]): string[] =>
  rows
    .map((row) =>
      filled(row)
        .reduce((line, cell) => `${line}${line.endsWith(':') ? '' : ','} ${cell}`)
        .replace(/^#+ ?/, ''),
    )
    .filter(Boolean);

/** Under `Guns`, a second row of the header may say `Bow`, `Broadside` and `Stern`; or it gives units, in brackets. */
function withSecondRow(top: Row, next: Row | undefined, words: Vocabulary): readonly string[] | null {
  const isHeading = (cell: string): boolean => /^[([].*[)\]]$/.test(cell) || words.isHeading(cell);
  if (!next || filled(next).length < 2 || !filled(next).every(isHeading)) return null;
  return Array.from({ length: Math.max(top.cells.length, next.cells.length) }, (_, at) => {
    const [upper = '', lower = ''] = [top.cells[at], next.cells[at]];
    return words.isHeading(lower) && words.column(lower) !== 'barePoints' ? lower : upper || lower;
  });
}

function checkHeadings(headings: readonly string[], header: Row, words: Vocabulary): void {
  if (headings.findLastIndex(Boolean) >= MOST.columns)
    throw new FileError({ code: 'limit', limit: 'items', most: MOST.columns }, [], placeOf(header));
  // `Type` beside `Class` is the club's own column; the same heading twice is a slip.
  const twice = headings.find((heading, at) => {
    const column = words.column(heading);
    return column && column !== 'cost' && !REPEATABLE.includes(column) && headings.indexOf(heading) !== at;
  });
  if (twice) throw new FileError({ code: 'fleet', fault: 'same-column', found: twice }, [], placeOf(header));
}

/** Below the first header, a row is another only if most of its cells are headings. */
const isLaterHeader = (row: Row, words: Vocabulary): boolean =>
  !hasClass(row, words) && weightAsHeader(row.cells, words) > filled(row).length / 2;

function isTitle(row: Row, words: Vocabulary): boolean {
  const [only, another] = filled(row);
  return only !== undefined && !another && !isClass(only, words) && !FIGURE_OR_TOTAL.test(only);
}

/** Tables one under another. A header that comes again with no title or total above it is only a new page. */
function stackedTables({ name: sheet, rows }: Grid, first: number, words: Vocabulary): SheetTable[] {
  const tables: (SheetTable & { rows: Row[] })[] = [];
  let above = rows.slice(0, first);
  for (let at = first, row = rows[at]; row; row = rows[++at]) {
    if (at !== first && !isLaterHeader(row, words)) {
      above.push(row);
      continue;
    }
    const last = tables.at(-1);
    const lastOwnRow = last ? above.findLastIndex((each) => !isTitle(each, words)) : -1;
    const titles = above.splice(lastOwnRow + 1);
    const both = withSecondRow(row, rows[at + 1], words);
    const headings = both ?? row.cells;
    if (both) at++;
    if (last && titles.length === 0 && last.headings.join() === headings.join()) continue;
    if (last) last.rows = above;
    above = [];
    checkHeadings(headings, row, words);
    if (tables.length === MOST.tables)
      throw new FileError({ code: 'limit', limit: 'items', most: MOST.tables }, [], placeOf(row));
    tables.push({ sheet, titles: titlesOf(titles), headings, rows: above });
  }
  return tables;
}

/** Where each of the tables that stand side by side begins: at the first heading, each time that it comes again. */
function leftEdges(header: readonly string[], words: Vocabulary): number[] {
  const first = header.find((cell) => words.column(cell));
  const starts = header.slice(0, MOST.columns).flatMap((cell, at) => (cell === first ? [at] : []));
  const edges = [0, ...starts.slice(1)];
  return edges.every((edge, at) => weightAsHeader(header.slice(edge, edges[at + 1]), words) > 1)
    ? edges
    : [0];
}

function headedTables(grid: Grid, words: Vocabulary): SheetTable[] {
  const { rows } = grid;
  const start = rows.findIndex(({ cells }) => weightAsHeader(cells, words) > 0);
  if (start === -1) return [];
  // A line such as `Ship, Fleet` above the real header is a title.
  const firstShip = rows.findIndex((row, at) => at > start && hasClass(row, words));
  const candidates = rows.slice(start, firstShip === -1 ? start + HEADER_SEARCH_ROWS : firstShip);
  const header = candidates.reduce((a, b) =>
    weightAsHeader(b.cells, words) > weightAsHeader(a.cells, words) ? b : a,
  );
  const edges = leftEdges(header.cells, words);
  return edges.flatMap((edge, at) => {
    const cut = rows.map((row) => ({ ...row, cells: row.cells.slice(edge, edges[at + 1]) }));
    const own = cut.filter((row) => filled(row).some((cell) => !RULED_LINE.test(cell)));
    return stackedTables(
      { ...grid, rows: own },
      own.findIndex(({ line }) => line === header.line),
      words,
    );
  });
}

/** With no header, a row is a class, with a name or a quantity before or after it. */
function bareTable({ name: sheet, rows }: Grid, words: Vocabulary): SheetTable[] {
  const isShip = (row: Row): boolean => !row.cells.slice(2).some(Boolean) && hasClass(row, words);
  // Only a title may stand above: a line of two cells is a ship whose class is misspelt.
  const first = rows.findIndex((row) => isShip(row) || filled(row).length > 1);
  if (first > 1 || !rows.some(isShip)) return [];
  return [{ sheet, titles: titlesOf(rows.slice(0, first)), headings: ['', ''], rows: rows.slice(first) }];
}

export function tablesInGrids(grids: readonly Grid[], words: Vocabulary): SheetTable[] {
  const headed = grids.flatMap((grid) => headedTables(grid, words));
  const tables = headed.length > 0 ? headed : grids.flatMap((grid) => bareTable(grid, words));
  const several = new Set(tables.map(({ sheet }) => sheet)).size > 1;
  return several ? tables : tables.map((table) => ({ ...table, sheet: '' }));
}

/** None if the text is no sheet of ships. */
export function tablesInText(input: string, words: Vocabulary): SheetTable[] {
  const { text, delimiters } = withoutSepLine(input);
  const start = text.slice(0, SAMPLE_LENGTH);
  const yaml = FLEET_FILE_KEY.exec(start);
  const samples = delimiters.map((delimiter) => {
    const rows = rowsOf(start.slice(0, yaml?.index), delimiter);
    return { delimiter, rows, weight: Math.max(0, ...rows.map(({ cells }) => weightAsHeader(cells, words))) };
  });
  const headed = samples.reduce((a, b) => (b.weight > a.weight ? b : a));
  const isBare = ({ rows }: typeof headed): boolean =>
    !yaml && bareTable({ name: '', rows }, words).length > 0;
  const best =
    headed.weight > 0
      ? headed
      : samples.toSorted((a, b) => cellCount(b.rows) - cellCount(a.rows)).find(isBare);
  return best ? tablesInGrids([{ name: '', rows: rowsOf(text, best.delimiter) }], words) : [];
}

const cellCount = (rows: readonly Row[]): number => rows.flatMap(filled).length;

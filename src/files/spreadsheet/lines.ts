// A table's rows as lines: each ship with what she takes from the rows around her, and the lines that are no ship.
import { LIMITS } from '../../rules/limits.js';
import { FileError } from '../file-error.js';
import { classNamed } from '../fleet/names.js';
import type { Remark } from '../fleet/problem.js';
import { isOnlyClass } from '../fleet/spoken-classes.js';
import type { Meanings, Vocabulary } from './columns.js';
import { placeOf, type Row } from './csv.js';
import { figureIn } from './figures.js';
import { fittingsFor, isGroupedByClass, kindOfRow, readsAsClass, type RowKind } from './row-kind.js';
import { cellsOf, type Cells } from './row.js';
import { filled, type SheetTable } from './tables.js';

export interface ShipLine {
  readonly kind: 'ship';
  readonly row: Row;
  /** Her own, with what she takes from the rows above and below. */
  readonly cells: Cells;
  /** The rows under hers that list her crew and upgrades. */
  readonly fittings: Row[];
}

export type SheetLine =
  | ShipLine
  | {
      readonly kind: Exclude<RowKind, 'ship' | 'fitting' | 'class'>;
      readonly row: Row;
      readonly cells: Cells;
      readonly text: string;
    };

/** Room for a heading and a total with every ship. */
const MOST_LINES = 3 * LIMITS.ships;

/** `3x Brig`, `3 Brigs` and `Brig ×3` are three brigs. */
function withCount(cells: Cells, words: Vocabulary): Cells {
  const column = cells.class === undefined ? 'name' : 'class';
  const text = cells[column] ?? '';
  const found =
    /^(?<count>\d{1,3}) ?[x×] (?<rest>.+)|^(?<count2>\d) (?<rest2>\D+s)$/i.exec(text)?.groups ??
    /^(?<rest>.+) \(?[x×] ?(?<count>\d{1,3})\)?$/i.exec(text)?.groups;
  const [count, rest] = [found?.['count'] ?? found?.['count2'], found?.['rest'] ?? found?.['rest2']];
  return rest && readsAsClass(rest, words) && cells.count === undefined
    ? { ...cells, [column]: rest, count }
    : cells;
}

export function linesOf(
  table: SheetTable,
  columns: Meanings,
  words: Vocabulary,
): { lines: SheetLine[]; remarks: Remark[] } {
  const all = table.rows.map((row) => withCount(cellsOf(table, columns, row, words), words));
  const lines: SheetLine[] = [];
  const carried = new Set<'class' | 'nation'>();
  const joined: Remark[] = [];
  let above: ShipLine | undefined;
  let heading: { class?: string; note?: string } = {};

  /** A cell merged down several rows is saved in CSV on the first alone. */
  function withCellsAbove(own: Cells): Cells {
    const cells = { ...own };
    if (heading.note) cells.notes = `${heading.note}\n${own.notes ?? ''}`;
    const isNamedAsClass = (name = ''): boolean =>
      Boolean(classNamed(words.value('class', name))) || isOnlyClass(name);
    if (!own.class && !own.size && !isNamedAsClass(own.name)) {
      cells.class = heading.class ?? (isGroupedByClass(columns) ? above?.cells.class : undefined);
      if (cells.class && !heading.class) carried.add('class');
    }
    const sameFleet = (own.fleet ?? above?.cells.fleet) === above?.cells.fleet;
    if (!own.nation && above?.cells.nation && sameFleet && !columns.includes('fleetNation')) {
      cells.nation = above.cells.nation;
      carried.add('nation');
    }
    return cells;
  }

  function addFitting(ship: ShipLine, row: Row, cells: Cells, text: string): void {
    const fitted = fittingsFor(ship.cells, cells, words);
    ship.cells.upgrades = [ship.cells.upgrades, fitted?.upgrades].filter(Boolean).join('\n');
    ship.cells.crew ??= fitted?.crew;
    ship.fittings.push(row);
    if (fitted !== cells)
      joined.push({ code: 'fitting-row', text, ship: ship.cells.name ?? ship.cells.class ?? '' });
  }

  for (const [at, row] of table.rows.entries()) {
    const fault = (cause: 'quote' | 'stray-cell'): FileError =>
      new FileError({ code: 'fleet', fault: cause }, [], placeOf(row));
    if (row.badlyQuoted) throw fault('quote');
    const cells = all[at] ?? {};
    const kind = kindOfRow(row, cells, {
      columns,
      words,
      rows: table.rows,
      at,
      next: all[at + 1],
      shipAbove: above?.cells,
      headingClass: heading.class,
    });
    const text = filled(row)
      .filter((cell) => kind === 'note' || figureIn(cell) === undefined)
      .join(' ')
      .replace(/^#+/, '');
    if (kind === 'ship') {
      if (row.cells.slice(columns.length).some(Boolean)) throw fault('stray-cell');
      lines.push((above = { kind, row, cells: withCellsAbove(cells), fittings: [] }));
    } else if (kind === 'fitting') {
      if (above) addFitting(above, row, cells, text);
    } else {
      if (kind === 'class') heading = { class: text };
      if (kind === 'heading') heading = { note: text };
      if (kind === 'fleet') [heading, above] = [{}, undefined];
      lines.push({ kind: kind === 'class' ? 'heading' : kind, row, cells, text });
    }
    if (lines.length > MOST_LINES)
      throw new FileError({ code: 'limit', limit: 'ships', most: LIMITS.ships }, [], placeOf(row));
  }
  const remarks = [...carried].map((column): Remark => ({
    code: 'carried-down',
    column: table.headings[columns.indexOf(column)] ?? '',
  }));
  return { lines, remarks: [...remarks, ...joined] };
}

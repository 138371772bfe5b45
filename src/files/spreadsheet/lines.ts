// What each row of a table is: a ship, something fitted to the ship above, a heading, a total, or a cost of the fleet.
import { LIMITS } from '../../rules/limits.js';
import { FileError } from '../file-error.js';
import { classNamed, nationIn } from '../fleet/names.js';
import type { Remark } from '../fleet/problem.js';
import { isOnlyClass, likelyClasses } from '../fleet/spoken-classes.js';
import { FLEET_COLUMNS, type Meanings, type Vocabulary } from './columns.js';
import { placeOf, type Row } from './csv.js';
import { figureIn } from './figures.js';
import { cellsOf, fittingsIn, type Cells } from './row.js';
import { filled, type SheetTable } from './tables.js';

export interface ShipLine {
  readonly kind: 'ship';
  readonly row: Row;
  /** Her own, with what she takes from the rows above and below. */
  readonly cells: Cells;
  /** The rows under hers that list her crew and upgrades. */
  readonly fittings: Row[];
}

/** An `extra` is paid for by the fleet, as an admiral is; a `fleet` line begins another fleet. */
export type SheetLine =
  | ShipLine
  | {
      readonly kind: 'total' | 'limit' | 'extra' | 'heading' | 'fleet' | 'note' | 'about';
      readonly row: Row;
      readonly cells: Cells;
      readonly text: string;
    };

export const TOTAL = /\b(?:(?:sub-?)?tota(?:ls?|is)|soma|sum|spent|gastos?)\b/i;
export const LIMIT = /\b(?:limite?|budget|orçamento|max(?:imum)?|máximo)\b/i;
const REST = /\b(?:remaining|left|spare|unspent|restantes?|resta|sobram?|saldo)\b/i;

const hasOnlyFleetCells = (cells: Cells): boolean =>
  Object.keys(cells).every((column) => FLEET_COLUMNS.some((each) => each === column));

/** `3x Brig`, `3 Brigs` and `Brig ×3` are three brigs. */
function withCount(cells: Cells, isClass: (text: string) => boolean): Cells {
  const column = cells.class === undefined ? 'name' : 'class';
  const text = cells[column] ?? '';
  const found =
    /^(?<count>\d{1,3}) ?[x×] (?<rest>.+)|^(?<count2>\d) (?<rest2>\D+s)$/i.exec(text)?.groups ??
    /^(?<rest>.+) \(?[x×] ?(?<count>\d{1,3})\)?$/i.exec(text)?.groups;
  const [count, rest] = [found?.['count'] ?? found?.['count2'], found?.['rest'] ?? found?.['rest2']];
  return rest && isClass(rest) && cells.count === undefined ? { ...cells, [column]: rest, count } : cells;
}

/** A heading may carry the sum of the ships under it. */
function sumsRowsBelow(rows: readonly Row[], at: number): boolean {
  const column = rows[at]?.cells.findLastIndex(Boolean) ?? -1;
  let left = figureIn(rows[at]?.cells[column]) ?? 0;
  let count = 0;
  while (left > 0 && rows[at + ++count]) left -= figureIn(rows[at + count]?.cells[column]) ?? Infinity;
  return left === 0 && count > 1;
}

export function linesOf(
  table: SheetTable,
  columns: Meanings,
  words: Vocabulary,
): { lines: SheetLine[]; remarks: Remark[] } {
  const isExact = (text = ''): boolean =>
    (classNamed(words.value('class', text)) ?? words.ownShip(text)) !== undefined;
  const isClass = (text = ''): boolean => isExact(text) || isOnlyClass(text);
  const all = table.rows.map((row) => withCount(cellsOf(table, columns, row, words), isClass));
  const hasClasses = columns.includes('class');
  const groupedByClass = hasClasses && columns.indexOf('class') < columns.indexOf('name');
  const lines: SheetLine[] = [];
  const carried = new Set<'class' | 'nation'>();
  const joined: Remark[] = [];
  let above: ShipLine | undefined;
  let heading: { class?: string; note?: string } = {};

  function kindOf(row: Row, cells: Cells, at: number): SheetLine['kind'] | 'fitting' | 'class' {
    const texts = filled(row).filter((cell) => figureIn(cell) === undefined);
    const [label = '', next] = [texts[0], all[at + 1]];
    const priced = texts.length < filled(row).length;
    if (cells.size || isExact(cells.class) || (cells.name && isClass(cells.class) && texts.length > 1))
      return 'ship';
    if (texts.length > 0 && hasOnlyFleetCells(cells) && Object.keys(cells).length === filled(row).length)
      return 'about';
    if (texts.length === 0 && !isClass(cells.class))
      return row.cells.findLastIndex(Boolean) > 0 ? 'total' : 'note';
    if (label.startsWith('#') && !cells.class) return 'note';
    if (!(cells.name && cells.class && texts.length > 1 && !isClass(cells.name) && !TOTAL.test(label))) {
      if (REST.test(label) && priced) return 'note';
      if (LIMIT.test(label) && /\d/.test(row.cells.join())) return 'limit';
      if (TOTAL.test(label)) return 'total';
    }
    const named = cells.class ?? cells.name;
    if (
      !cells.class &&
      isExact(cells.name) &&
      !heading.class &&
      !(groupedByClass && above) &&
      filled(row).length > 1
    )
      return 'ship';
    if (
      above &&
      (named === undefined || named === above.cells.name
        ? (cells.upgrades ?? cells.crew)
        : fittingsIn(named, words))
    )
      return 'fitting';
    if (filled(row).length === 1 && next) {
      if (isClass(label) && next.name && !next.class && !isClass(next.name)) return 'class';
      if (nationIn(label)) return 'fleet';
      const mayBeShip = cells.class
        ? !columns.includes('name') && likelyClasses(label).length > 0
        : isExact(label) || (!hasClasses && isClass(label));
      const isNamed = cells.name && (heading.class ?? (groupedByClass && above));
      if (!mayBeShip && !isNamed && filled(table.rows[at + 1] ?? row).length > 1) return 'heading';
    }
    if (cells.class)
      return !cells.name &&
        /^(?:\w+[ -])?(?:admiral|almirante|captain|capitão|commodore|comodoro)\b/i.test(label)
        ? 'extra'
        : 'ship';
    if (!priced || isClass(cells.name) || heading.class || cells.crew || isClass(cells.gunCount))
      return 'ship';
    if (sumsRowsBelow(table.rows, at)) return nationIn(label) ? 'fleet' : 'heading';
    return groupedByClass && above && !/admiral|almirante|captain|capitão/i.test(label) ? 'ship' : 'extra';
  }

  /** A cell merged down several rows is saved in CSV on the first alone. */
  function withCellsAbove(own: Cells): Cells {
    const cells = { ...own };
    if (heading.note) cells.notes = `${heading.note}\n${own.notes ?? ''}`;
    if (
      !own.class &&
      !own.size &&
      !classNamed(words.value('class', own.name ?? '')) &&
      !isOnlyClass(own.name ?? '')
    ) {
      cells.class = heading.class ?? (groupedByClass ? above?.cells.class : undefined);
      if (cells.class && !heading.class) carried.add('class');
    }
    const sameFleet = (own.fleet ?? above?.cells.fleet) === above?.cells.fleet;
    if (!own.nation && above?.cells.nation && sameFleet && !columns.includes('fleetNation')) {
      cells.nation = above.cells.nation;
      carried.add('nation');
    }
    return cells;
  }

  for (const [at, row] of table.rows.entries()) {
    const fault = (cause: 'quote' | 'stray-cell'): FileError =>
      new FileError({ code: 'fleet', fault: cause }, [], placeOf(row));
    if (row.badlyQuoted) throw fault('quote');
    const cells = all[at] ?? {};
    const kind = kindOf(row, cells, at);
    const text = filled(row)
      .filter((cell) => kind === 'note' || figureIn(cell) === undefined)
      .join(' ')
      .replace(/^#+/, '');
    if (kind === 'ship') {
      if (row.cells.slice(columns.length).some(Boolean)) throw fault('stray-cell');
      lines.push((above = { kind, row, cells: withCellsAbove(cells), fittings: [] }));
    } else if (kind === 'fitting' && above) {
      const named = cells.class ?? cells.name;
      const fitted = named === undefined || named === above.cells.name ? cells : fittingsIn(named, words);
      above.cells.upgrades = [above.cells.upgrades, fitted?.upgrades].filter(Boolean).join('\n');
      above.cells.crew ??= fitted?.crew;
      above.fittings.push(row);
      if (fitted !== cells)
        joined.push({ code: 'fitting-row', text, ship: above.cells.name ?? above.cells.class ?? '' });
    } else if (kind !== 'fitting') {
      if (kind === 'class' || kind === 'heading' || kind === 'fleet') {
        heading = kind === 'class' ? { class: text } : kind === 'heading' ? { note: text } : {};
        if (kind === 'fleet') above = undefined;
      }
      lines.push({ kind: kind === 'class' ? 'heading' : kind, row, cells, text });
    }
    if (lines.length > 3 * LIMITS.ships)
      throw new FileError({ code: 'limit', limit: 'ships', most: LIMITS.ships }, [], placeOf(row));
  }
  const remarks = [...carried].map((column): Remark => ({
    code: 'carried-down',
    column: table.headings[columns.indexOf(column)] ?? '',
  }));
  return { lines, remarks: [...remarks, ...joined] };
}

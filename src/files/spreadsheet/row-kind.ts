// What one row of a table is, by its own cells and by the rows around it.
import { classNamed, nationIn } from '../fleet/names.js';
import { isOnlyClass, likelyClasses } from '../fleet/spoken-classes.js';
import { FLEET_COLUMNS, type Meanings, type Vocabulary } from './columns.js';
import type { Row } from './csv.js';
import { figureIn } from './figures.js';
import { fittingsIn, type Cells } from './row.js';
import { filled } from './tables.js';

/**
 * An `extra` is paid for by the fleet, as an admiral is. A `fleet` row begins another fleet, and an `about` row
 * describes one. A `fitting` belongs to the ship above it, and a `class` heads the ships of that class.
 */
export type RowKind =
  'ship' | 'fitting' | 'class' | 'heading' | 'fleet' | 'about' | 'extra' | 'total' | 'limit' | 'note';

export interface Surroundings {
  readonly columns: Meanings;
  readonly words: Vocabulary;
  /** All the table's rows, and the place of this one among them. */
  readonly rows: readonly Row[];
  readonly at: number;
  readonly next: Cells | undefined;
  readonly shipAbove: Cells | undefined;
  /** The class that a heading above gave. */
  readonly headingClass: string | undefined;
}

interface RowInPlace extends Surroundings {
  readonly row: Row;
  readonly cells: Cells;
  /** The first of its cells that is no figure. */
  readonly label: string;
  readonly textCount: number;
  readonly filledCount: number;
}

export const TOTAL = /\b(?:(?:sub-?)?tota(?:ls?|is)|soma|sum|spent|gastos?)\b/i;
export const LIMIT = /\b(?:limite?|budget|orçamento|max(?:imum)?|máximo)\b/i;
const REMAINDER = /\b(?:remaining|left|spare|unspent|restantes?|resta|sobram?|saldo)\b/i;
const BEGINS_WITH_RANK = /^(?:\w+[ -])?(?:admiral|almirante|captain|capitão|commodore|comodoro)\b/i;
const MENTIONS_RANK = /admiral|almirante|captain|capitão/i;

/** A class by one of its own names, or a ship of the club's. */
const isExactClass = (text: string | undefined, words: Vocabulary): boolean =>
  (classNamed(words.value('class', text ?? '')) ?? words.ownShip(text ?? '')) !== undefined;

export const readsAsClass = (text: string | undefined, words: Vocabulary): boolean =>
  isExactClass(text, words) || isOnlyClass(text ?? '');

/** A class to the left of the names may be written once for several ships. */
export const isGroupedByClass = (columns: Meanings): boolean =>
  columns.includes('class') && columns.indexOf('class') < columns.indexOf('name');

const continuesGroup = ({ columns, shipAbove }: RowInPlace): boolean =>
  shipAbove !== undefined && isGroupedByClass(columns);

const hasFigure = ({ textCount, filledCount }: RowInPlace): boolean => textCount < filledCount;

function isPlainlyShip({ cells, textCount, words }: RowInPlace): boolean {
  if (cells.size || isExactClass(cells.class, words)) return true;
  return Boolean(cells.name) && textCount > 1 && readsAsClass(cells.class, words);
}

function isAboutFleet({ cells, textCount, filledCount }: RowInPlace): boolean {
  const used = Object.keys(cells);
  const isOfFleet = (column: string): boolean => FLEET_COLUMNS.some((each) => each === column);
  return textCount > 0 && used.length === filledCount && used.every(isOfFleet);
}

/** A comment, or a row that gives a sum, a limit or what is left to spend. */
function noteOrSumKind(place: RowInPlace): RowKind | undefined {
  const { row, cells, label, textCount, words } = place;
  if (textCount === 0 && !readsAsClass(cells.class, words))
    return row.cells.findLastIndex(Boolean) > 0 ? 'total' : 'note';
  if (label.startsWith('#') && !cells.class) return 'note';
  // A ship with a misspelt class may be called `Max` or `Spare`.
  const hasNameAndClass = cells.name && cells.class && textCount > 1 && !readsAsClass(cells.name, words);
  if (hasNameAndClass && !TOTAL.test(label)) return undefined;
  if (REMAINDER.test(label) && hasFigure(place)) return 'note';
  if (LIMIT.test(label) && /\d/.test(row.cells.join())) return 'limit';
  return TOTAL.test(label) ? 'total' : undefined;
}

function hasClassForName(place: RowInPlace): boolean {
  const { cells, headingClass, filledCount, words } = place;
  if (cells.class || headingClass || continuesGroup(place)) return false;
  return filledCount > 1 && isExactClass(cells.name, words);
}

/** What a row would add to the ship above: its own cells, or the crew or upgrade that it has in the place of a name. */
export function fittingsFor(ship: Cells, cells: Cells, words: Vocabulary): Cells | undefined {
  const named = cells.class ?? cells.name;
  return named === undefined || named === ship.name ? cells : fittingsIn(named, words);
}

function isFitting({ cells, shipAbove, words }: RowInPlace): boolean {
  const fitted = shipAbove && fittingsFor(shipAbove, cells, words);
  return Boolean(fitted === cells ? (cells.upgrades ?? cells.crew) : fitted);
}

/** A cell alone on its row may head the rows under it. */
function headingKind(place: RowInPlace): RowKind | undefined {
  const { cells, label, next, columns, words, rows, at } = place;
  if (place.filledCount !== 1 || !next) return undefined;
  const isNextOnlyNamed = next.name && !next.class && !readsAsClass(next.name, words);
  if (isNextOnlyNamed && readsAsClass(label, words)) return 'class';
  if (nationIn(label)) return 'fleet';
  const mayBeClassOfShip = cells.class
    ? !columns.includes('name') && likelyClasses(label).length > 0
    : isExactClass(label, words) || (!columns.includes('class') && readsAsClass(label, words));
  const mayBeNameOfShip = cells.name && (place.headingClass ?? continuesGroup(place));
  const isNextFuller = filled(rows[at + 1] ?? place.row).length > 1;
  return !mayBeClassOfShip && !mayBeNameOfShip && isNextFuller ? 'heading' : undefined;
}

/** A heading may carry the sum of the ships under it. */
function sumsRowsBelow({ rows, at }: RowInPlace): boolean {
  const column = rows[at]?.cells.findLastIndex(Boolean) ?? -1;
  let left = figureIn(rows[at]?.cells[column]) ?? 0;
  let count = 0;
  while (left > 0 && rows[at + ++count]) left -= figureIn(rows[at + count]?.cells[column]) ?? Infinity;
  return left === 0 && count > 1;
}

/** What is left is a ship, unless it names an officer or has only a name and a price. */
function remainingKind(place: RowInPlace): RowKind {
  const { cells, label, headingClass, words } = place;
  if (place.filledCount === 1 && /\S: \S/.test(label)) return 'note';
  if (cells.class) return !cells.name && BEGINS_WITH_RANK.test(label) ? 'extra' : 'ship';
  const hasClassElsewhere =
    headingClass || readsAsClass(cells.name, words) || readsAsClass(cells.gunCount, words);
  if (hasClassElsewhere || cells.crew || !hasFigure(place)) return 'ship';
  if (sumsRowsBelow(place)) return nationIn(label) ? 'fleet' : 'heading';
  return continuesGroup(place) && !MENTIONS_RANK.test(label) ? 'ship' : 'extra';
}

/** The surest signs are tried first. */
export function kindOfRow(row: Row, cells: Cells, surroundings: Surroundings): RowKind {
  const texts = filled(row).filter((cell) => figureIn(cell) === undefined);
  const counts = { textCount: texts.length, filledCount: filled(row).length };
  const place = { ...surroundings, ...counts, row, cells, label: texts[0] ?? '' };
  if (isPlainlyShip(place)) return 'ship';
  if (isAboutFleet(place)) return 'about';
  const noteOrSum = noteOrSumKind(place);
  if (noteOrSum) return noteOrSum;
  if (hasClassForName(place)) return 'ship';
  if (isFitting(place)) return 'fitting';
  return headingKind(place) ?? remainingKind(place);
}

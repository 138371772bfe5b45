// One table of a sheet, with each column's meaning settled, as ships and what the reader had to decide.
import { sumOfCosts, shareOf } from '../../rules/fleet-cost.js';
import { pricesOf } from '../../rules/fleet-prices.js';
import { nationOf } from '../../rules/fleet.js';
import { LIMITS } from '../../rules/limits.js';
import type { Rules } from '../../rules/ruleset.js';
import { FileError, sourceOf, type Problem } from '../file-error.js';
import { nationIn } from '../fleet/names.js';
import { fleetFrom } from '../fleet/own.js';
import type { Remark } from '../fleet/problem.js';
import { famousShipNamed } from '../fleet/recognition.js';
import { costSchema } from '../fleet/ship.js';
import { check, whole, type Schema } from '../schema.js';
import type { Column, Meaning, Meanings, Vocabulary } from './columns.js';
import { bestReading, misfit } from './best-reading.js';
import { rowCost, type CostedLine, type KnownLine } from './costs.js';
import { placeOf, type Row } from './csv.js';
import { agree, figureIn } from './figures.js';
import { linesOf, type ShipLine } from './lines.js';
import { candidatesOf } from './meanings.js';
import { cellsOf, classOf, shipIn, upgradesIn, type Cells } from './row.js';
import type { SheetTable } from './tables.js';

export interface TableReading {
  readonly table: SheetTable;
  readonly columns: Meanings;
  readonly lines: readonly CostedLine[];
  readonly remarks: readonly Remark[];
}

export interface SheetContext {
  readonly rules: Rules;
  readonly words: Vocabulary;
}

const COUNT = whole(0, LIMITS.ships);
const COST = costSchema();
/** Ship points further than this from her class's may well be something else. */
const NEAR = 0.25;

/** A row that is refused has no usual figures; its fault is told when the ships are made. */
function known(line: ShipLine, nation: string, { rules, words }: SheetContext): KnownLine {
  const listed = upgradesIn(line.cells.upgrades ?? '', words);
  const read = classOf(line.cells, line.row, words);
  const { class: id, crew, upgrades } = shipIn(line.cells, read, [], words);
  try {
    const { fleet } = fleetFrom(sourceOf({ nation, ships: [{ class: id, crew, upgrades }] }), rules);
    const [usual] = fleet.ships;
    return {
      ...line,
      usual,
      prices: usual && pricesOf(rules, usual, nationOf(rules, fleet, usual)),
      upgrades: listed,
    };
  } catch (error) {
    if (error instanceof FileError) return { ...line, upgrades: listed };
    throw error;
  }
}

/** Whether a cell says something of its own, and does not merely number the rows. */
function isOwnCell({ headings }: SheetTable, { cells }: Row, at: number): boolean {
  const numbering =
    at === 0 && /^(?:#|id|n\.?[º°or]?\.?|)$/i.test(headings[0] ?? '') && /^\d+$/.test(cells[0] ?? '');
  return Boolean(cells[at]) && !numbering;
}

function remarkOn({ table, columns, lines }: TableReading, at: number, words: Vocabulary): Remark[] {
  const [heading = '', meaning = 'ignored'] = [table.headings[at], columns[at]];
  const column = heading.slice(0, LIMITS.nameLength) || String(at + 1);
  const ships = lines.filter((line) => line.kind === 'ship').filter(({ row }) => isOwnCell(table, row, at));
  const plain = words.column(heading);
  const isClear =
    meaning === plain ||
    meaning === 'gunCount' ||
    (heading === '' && (meaning === 'name' || meaning === 'class')) ||
    (meaning === 'points' &&
      ships.every(({ row, usual }) => !usual || misfit(figureIn(row.cells[at]), usual.points) < NEAR));
  if (isClear || ships.length === 0) return [];
  if (meaning === 'other') return [{ code: 'other-column', column }];
  return plain === 'barePoints' && meaning === 'cost'
    ? [{ code: 'cost-column', column }]
    : [{ code: 'column', column, meaning }];
}

/** `chosen` has the meanings that the player gave, by column. */
export function readTable(
  table: SheetTable,
  context: SheetContext,
  chosen: readonly (Meaning | undefined)[] = [],
): TableReading {
  const { words } = context;
  const candidates = candidatesOf(table, words, chosen);
  const linesBy = (columns: Meanings): Pick<TableReading, 'lines' | 'remarks'> => {
    const { lines, remarks } = linesOf(table, columns, words);
    let nation = [...table.titles, table.sheet].map(nationIn).find(Boolean) ?? '';
    const priced = lines.map((line) => {
      nation = (line.kind === 'fleet' ? nationIn(line.text) : line.cells.fleetNation) ?? nation;
      return line.kind === 'ship' ? known(line, line.cells.nation ?? nation, context) : line;
    });
    return { lines: priced, remarks };
  };
  const certain = candidates.map(([first = 'other', another]) => (another ? 'other' : first));
  const columns = bestReading(candidates, linesBy(certain).lines);
  const reading = { table, columns, ...linesBy(columns) };
  const guesses = columns.flatMap((meaning, at) =>
    chosen[at] === meaning ? [] : remarkOn(reading, at, words),
  );
  return { ...reading, remarks: [...guesses, ...reading.remarks] };
}

export function faultIn(
  { table, columns }: TableReading,
  problem: Problem,
  row?: Row,
  column?: string,
): FileError {
  const heading = table.headings[columns.findIndex((each) => each === column)];
  return new FileError(
    problem,
    [[table.sheet, heading].filter(Boolean).join(', ')].filter(Boolean),
    placeOf(row),
  );
}

/** The ships of a row as a fleet file has them, unchecked. */
export function shipsOn(
  reading: TableReading,
  line: KnownLine,
  context: SheetContext,
): { ships: Record<string, unknown>[]; remarks: Remark[] } {
  const { table, columns } = reading;
  const { row, usual } = line;
  const cells: Cells = { ...cellsOf(table, columns, row, context.words), ...line.cells };
  const checked = (schema: Schema<number>, column: Column): void => {
    if (cells[column] !== undefined)
      check(schema, { value: cells[column], error: (problem) => faultIn(reading, problem, row, column) });
  };
  checked(COUNT, 'count');
  checked(COST, 'cost');
  for (const column of ['total', 'upgradeCost', 'crewCost'] as const)
    if (figureIn(cells[column]) === undefined) checked(COST, column);

  // A column of the club's own stays with the ship as a note.
  const others = row.cells.flatMap((cell, at) =>
    columns[at] === 'other' && isOwnCell(table, row, at)
      ? [table.headings[at], cell].filter(Boolean).join(': ')
      : [],
  );
  const read = classOf(cells, row, context.words);
  const { id, said } = read;
  const ship = shipIn(cells, read, others, context.words);
  const { count, all, fault, worked } = rowCost(columns, line);
  const name = cells.name ?? cells.class ?? '';
  const remarks: Remark[] = [];
  if (id && said) remarks.push({ code: 'class-guess', found: said, class: id });
  if (id && !cells.size && !usual?.abilities.length && famousShipNamed(context.rules, name))
    remarks.push({ code: 'famous-name', ship: name });
  if (fault) remarks.push({ code: 'row-total', ship: name, ...fault });
  if (
    usual &&
    count > 0 &&
    !columns.includes('hullCost') &&
    worked > usual.hullCost &&
    agree(all, usual.hullCost * count)
  )
    remarks.push({ code: 'unpaid', ship: name, stated: usual.hullCost, summed: sumOfCosts([worked]) });
  const ships = Array.from({ length: count }, (_, at) => ({
    ...ship,
    cost: cells.cost && line.fittings.length === 0 ? cells.cost : shareOf(all, count, at),
  }));
  return { ships, remarks };
}

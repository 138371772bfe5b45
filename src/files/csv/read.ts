import { makeFleetShip } from '../../rules/fleet-ship.js';
import { LIMITS } from '../../rules/limits.js';
import type { Rules } from '../../rules/ruleset.js';
import { FileError, type Path, type Problem } from '../file-error.js';
import { nationNamed, oneLine } from '../fleet/names.js';
import { fleetFrom } from '../fleet/own.js';
import type { Reading, Remark } from '../fleet/problem.js';
import { costSchema, fleetShipSchema } from '../fleet/ship.js';
import { check, whole, written } from '../schema.js';
import { placeOf, type Row } from './cells.js';
import { FLEET_COLUMNS, vocabularyOf, type Column, type SheetWords, type Vocabulary } from './columns.js';
import { findTable, withoutSepLine, type SheetTable } from './header.js';
import { cellsOf, isTotal, shipIn, type Cells } from './row.js';

const count = whole(0, LIMITS.ships);
const cost = costSchema();

/** Players say "points" for a cost too. It is one if ship points are elsewhere, or if it matches more prices. */
function pointsAreCosts(table: SheetTable, rules: Rules, words: Vocabulary): boolean {
  if (table.columns.includes('points') || table.columns.includes('cost'))
    return !table.columns.includes('cost');
  let lead = 0;
  for (const row of table.rows.slice(0, LIMITS.ships)) {
    const { barePoints, ...cells } = cellsOf(table, row);
    const [found, given] = [
      cost.safeParse(barePoints).data,
      fleetShipSchema.safeParse(shipIn(cells, [], words)).data,
    ];
    if (found === undefined || !given?.class) continue;
    const ship = makeFleetShip(rules, given);
    lead += Math.sign(
      Math.abs(found - ship.points) - Math.min(Math.abs(found - ship.cost), Math.abs(found - ship.hullCost)),
    );
  }
  return lead > 0;
}

function settled(table: SheetTable, rules: Rules, words: Vocabulary): SheetTable {
  if (!table.columns.includes('barePoints')) return table;
  const meant = pointsAreCosts(table, rules, words) ? 'cost' : 'points';
  const column = table.columns.includes(meant) ? undefined : meant;
  return { ...table, columns: table.columns.map((each) => (each === 'barePoints' ? column : each)) };
}

/** Whether a cell says something of its own, and does not merely number the rows. */
function isOwnCell({ headings }: SheetTable, { cells }: Row, at: number): boolean {
  const numbering =
    at === 0 && /^(?:#|id|n\.?[º°o]?\.?|)$/i.test(headings[0] ?? '') && /^\d+$/.test(cells[0] ?? '');
  return Boolean(cells[at]) && !numbering;
}

/** A column of the club's own stays with the ship as a note. */
function otherCells(table: SheetTable, row: Row): string[] {
  return row.cells.flatMap((cell, at) =>
    table.columns[at] || !isOwnCell(table, row, at)
      ? []
      : [table.headings[at], cell].filter(Boolean).join(': '),
  );
}

function remarksOn(
  found: SheetTable,
  { headings, columns, rows }: SheetTable,
  title: string | undefined,
): Remark[] {
  const remarks: Remark[] = title === undefined ? [] : [{ code: 'title', title }];
  for (const [at, heading] of headings.entries()) {
    const column = heading.slice(0, LIMITS.nameLength) || String(at + 1);
    if (found.columns[at] === 'barePoints' && columns[at] === 'cost')
      remarks.push({ code: 'cost-column', column });
    else if (!columns[at] && rows.some((row) => isOwnCell(found, row, at)))
      remarks.push({ code: 'other-column', column });
  }
  return remarks;
}

/** Null if the text is no sheet of ships. */
export function readSheet(input: string, rules: Rules, languages: readonly SheetWords[]): Reading | null {
  const words = vocabularyOf(languages);
  const { text, delimiters } = withoutSepLine(input);
  const found = findTable(text, delimiters, words);
  if (found === null) return null;
  const table = settled(found, rules, words);
  const fault = (problem: Problem, row: Row | undefined, column?: Column): FileError => {
    const heading = column && table.headings[table.columns.indexOf(column)];
    return new FileError(problem, heading ? [heading] : [], placeOf(row));
  };

  const ships: { row: Row; ship: Record<string, unknown> }[] = [];
  const about: Cells = {};
  const comments: string[] = [];
  for (const row of table.rows) {
    if (row.badlyQuoted) throw fault({ code: 'fleet', fault: 'quote' }, row);
    const cells = cellsOf(table, row);
    const [first = '', ...others] = row.cells.filter(Boolean);
    if (isTotal(cells, first)) continue;
    if (first.startsWith('#') && !cells.class && !cells.size) {
      comments.push([first.replace(/^#+/, ''), ...others].join(' '));
      continue;
    }
    if (row.cells.slice(table.columns.length).some(Boolean))
      throw fault({ code: 'fleet', fault: 'stray-cell' }, row);
    for (const column of FLEET_COLUMNS) {
      // A sheet of several fleets is read as one, and each ship says whose she is.
      if (cells[column] && (about[column] ??= cells[column]) !== cells[column]) {
        cells.notes = `${cells.notes ?? ''}\n${table.headings[table.columns.indexOf(column)]}: ${cells[column]}`;
      }
    }
    const extras = otherCells(table, row);
    if (
      extras.length === 0 &&
      Object.keys(cells).every((column) => FLEET_COLUMNS.some((each) => each === column))
    )
      continue;
    const ship = shipIn(cells, extras, words);
    const copies = check(count, {
      value: cells.count ?? 1,
      error: (problem) => fault(problem, row, 'count'),
    });
    if (ships.length + copies > LIMITS.ships)
      throw fault({ code: 'limit', limit: 'ships', most: LIMITS.ships }, row);
    for (let copy = 0; copy < copies; copy++) ships.push({ row, ship });
  }

  // With no column for the fleet's nation, one that all her ships share is hers.
  const nations = new Set(ships.map(({ ship }) => nationNamed(written(ship['nation']) ?? '')));
  const shared = nations.size === 1 && !table.columns.includes('fleetNation');
  const titles = [...table.titles];
  const name = about.fleet ?? ((titles[0]?.length ?? 0) > LIMITS.nameLength ? undefined : titles.shift());
  const value = {
    name,
    nation: shared ? [...nations][0] : about.fleetNation && words.value('nation', about.fleetNation),
    nationalRules: about.nationalRules,
    limit: about.limit,
    extraCost: about.extraCost,
    notes: [...titles, ...comments, ...(about.fleetNotes?.split('\n') ?? [])].map(oneLine).filter(Boolean),
    ships: ships.map(({ ship }) => (shared ? { ...ship, nation: '' } : ship)),
  };
  const error = (problem: Problem, [top, at, ...rest]: Path = []): FileError => {
    if (top !== 'ships')
      return fault(
        problem,
        undefined,
        FLEET_COLUMNS.find((each) => each === top),
      );
    const cause: Problem = problem.code === 'no-class' ? { code: 'fleet', fault: 'no-class' } : problem;
    return fault(cause, ships[Number(at)]?.row, rest.findLast((step) => typeof step === 'string') as Column);
  };
  const { fleet } = fleetFrom({ value, error }, rules);
  return { fleet, remarks: remarksOn(found, table, about.fleet === undefined ? name : undefined) };
}

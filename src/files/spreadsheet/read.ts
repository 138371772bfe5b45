// The tables of a spreadsheet as fleets.
import { sumOfCosts } from '../../rules/fleet-cost.js';
import { EMPTY_FLEET, type Fleet } from '../../rules/fleet.js';
import { CARD_LIMITS, LIMITS } from '../../rules/limits.js';
import type { FileError, Path, Problem } from '../file-error.js';
import { nationIn, nationNamed, oneLine } from '../fleet/names.js';
import { fleetFrom } from '../fleet/own.js';
import type { Reading, Remark } from '../fleet/problem.js';
import { written } from '../schema.js';
import { FLEET_COLUMNS } from './columns.js';
import { checkTotals, statedOn, type CostedLine } from './costs.js';
import type { Row } from './csv.js';
import { agree, lastFigureIn } from './figures.js';
import { LIMIT, TOTAL } from './row-kind.js';
import type { Cells } from './row.js';
import { faultIn, shipsOn, type SheetContext, type TableReading } from './table-reading.js';

/** The rows of one fleet. */
interface Section {
  readonly titles: string[];
  /** What its rows say of the whole fleet. */
  readonly about: Cells;
  readonly lines: CostedLine[];
}

/** A heading that names a nation begins another fleet, and so does another name or nation in the fleet's columns. */
function sectionsOf({ table, lines }: TableReading): Section[] {
  const first: Section = { titles: [...table.titles], about: {}, lines: [] };
  const sections = [first];
  let section = first;
  for (const line of lines) {
    const { fleet, fleetNation } = line.cells;
    const isHers = ({ about }: Section): boolean =>
      fleet === undefined
        ? (fleetNation ?? about.fleetNation) === (about.fleetNation ?? fleetNation)
        : (about.fleet ?? fleet) === fleet;
    const isNew =
      line.kind === 'fleet' ? section.lines.some(({ kind }) => kind === 'ship') : !isHers(section);
    if (isNew) {
      const earlier = line.kind === 'fleet' ? undefined : sections.find(isHers);
      section = earlier ?? { titles: [], about: {}, lines: [] };
      if (!earlier) sections.push(section);
    }
    if (line.kind === 'fleet') section.titles.unshift(line.text);
    else if (line.kind === 'ship' || line.kind === 'about')
      for (const column of FLEET_COLUMNS) section.about[column] ??= line.cells[column];
    section.lines.push(line);
  }
  return sections;
}

/** Lines above the header name the fleet, and may give its nation, its limit and its total. */
function readTitles(lines: readonly string[]): {
  name?: string;
  nation?: string;
  limit?: number;
  total?: number;
  notes: string[];
} {
  const figureOf = (pattern: RegExp): [string | undefined, number | undefined] => {
    const line = lines.find((each) => pattern.test(each.slice(0, 20)) && lastFigureIn(each) !== undefined);
    return [line, lastFigureIn(line ?? '')];
  };
  const [[limitLine, limit], [totalLine, total]] = [figureOf(LIMIT), figureOf(TOTAL)];
  const notes = lines.filter((line) => line !== limitLine && line !== totalLine);
  const nation = notes
    .map((line) => nationIn(line.replace(/^(?:nation|nação|país)[:,] /i, '')))
    .find(Boolean);
  const name =
    (notes[0]?.length ?? 0) > LIMITS.nameLength
      ? undefined
      : notes[0]?.replace(/^(?:fleet|name|frota|esquadra|nome): /i, '');
  return { name, nation, limit, total: totalLine === limitLine ? undefined : total, notes };
}

function readSection(
  reading: TableReading,
  { titles, about, lines }: Section,
  context: SheetContext,
  room: number,
): Reading {
  const { table, columns } = reading;
  const title = readTitles(titles);
  const isTitled = about.fleet === undefined && title.name !== undefined;
  const remarks: Remark[] = isTitled ? [{ code: 'title', title: title.name ?? '' }] : [];
  const notes = title.notes.slice(isTitled ? 1 : 0);
  const ships: { row: Row; ship: Record<string, unknown> }[] = [];
  const extras: number[] = [];
  let limit: string | number | undefined = about.limit ?? title.limit;
  for (const line of lines) {
    if (line.kind === 'ship') {
      const found = shipsOn(reading, line, context);
      if (ships.length + found.ships.length > room)
        throw faultIn(reading, { code: 'limit', limit: 'ships', most: LIMITS.ships }, line.row);
      ships.push(...found.ships.map((ship) => ({ row: line.row, ship })));
      remarks.push(...found.remarks);
    } else if (line.kind === 'extra') {
      const cost = statedOn(columns, line.row) ?? 0;
      extras.push(cost);
      notes.push(`${line.text} (${cost} pts)`);
      remarks.push({ code: 'extra-row', text: line.text, cost });
    } else if (line.kind === 'limit') limit ??= lastFigureIn(line.row.cells.join(' | '));
    else if (line.kind === 'heading') remarks.push({ code: 'heading-row', text: line.text });
    else if (line.kind === 'note') notes.push(line.text);
  }

  // With no column for the fleet's nation, one that all her ships share is hers.
  const nations = new Set(ships.map(({ ship }) => nationNamed(written(ship['nation']) ?? '')));
  const shared = nations.size === 1 && !columns.includes('fleetNation');
  const nation = shared
    ? [...nations][0]
    : about.fleetNation && context.words.value('nation', about.fleetNation);
  const name = about.fleet ?? title.name ?? table.sheet;
  const value = {
    name,
    nation: nation || (columns.includes('fleetNation') ? '' : (title.nation ?? nationIn(name) ?? '')),
    nationalRules: about.nationalRules,
    limit,
    extraCost: about.extraCost,
    notes: [...notes, ...(about.fleetNotes?.split('\n') ?? [])].map(oneLine).filter(Boolean),
    ships: ships.map(({ ship }) => (shared ? { ...ship, nation: '' } : ship)),
  };
  const error = (problem: Problem, [top, at, ...rest]: Path = []): FileError => {
    if (top !== 'ships') return faultIn(reading, problem, undefined, String(top));
    const cause: Problem = problem.code === 'no-class' ? { code: 'fleet', fault: 'no-class' } : problem;
    return faultIn(
      reading,
      cause,
      ships[Number(at)]?.row,
      String(rest.findLast((step) => typeof step === 'string')),
    );
  };
  const { fleet } = fleetFrom({ value, error }, context.rules);
  return { fleet: { ...fleet, extraCost: sumOfCosts([fleet.extraCost, ...extras]) }, remarks };
}

/** A sheet that lists many classes, each once and with no name, is there for other sheets to look prices up in. */
function isPriceList({ table, columns, lines }: TableReading): boolean {
  const classes = lines.flatMap((line) => (line.kind === 'ship' ? [line.usual?.class] : []));
  const isNamed = columns.includes('name') && columns.includes('class');
  return (
    table.sheet !== '' &&
    !isNamed &&
    !columns.includes('count') &&
    classes.length > 5 &&
    new Set(classes).size === classes.length
  );
}

const once = (remarks: readonly Remark[]): Remark[] => [
  ...new Map(remarks.map((remark) => [JSON.stringify(remark), remark])).values(),
];

/** Each fleet in the tables, and what the reader had to decide about them. */
export function fleetsIn(
  tables: readonly TableReading[],
  context: SheetContext,
): { fleets: Fleet[]; remarks: Remark[] } {
  const lookUps = tables.every(isPriceList) ? [] : tables.filter(isPriceList);
  const remarks: Remark[] = lookUps.map(({ table }) => ({ code: 'price-list', sheet: table.sheet }));
  const fleets: Fleet[] = [];
  let [cost, ships] = [0, 0];
  for (const reading of tables.filter((each) => !lookUps.includes(each))) {
    for (const section of sectionsOf(reading)) {
      const read = readSection(reading, section, context, LIMITS.ships - ships);
      ships += read.fleet.ships.length;
      fleets.push(read.fleet);
      remarks.push(...read.remarks);
    }
    const { sum, faults } = checkTotals(reading.columns, reading.lines, cost);
    const { total = sum } = readTitles(reading.table.titles);
    remarks.push(
      ...reading.remarks,
      ...faults,
      ...(agree(total, sum) ? [] : [{ code: 'total', stated: total, summed: sum } as const]),
    );
    cost = sumOfCosts([cost, sum]);
  }
  const manned = fleets.filter((fleet) => fleet.ships.length > 0);
  return { fleets: manned.length > 0 ? manned : fleets.slice(0, 1), remarks: once(remarks) };
}

/** For a reader that gives one fleet: each ship keeps her own nation. */
export function asOneFleet({ fleets, remarks }: ReturnType<typeof fleetsIn>): Reading {
  const [first = EMPTY_FLEET, second] = fleets;
  if (!second) return { fleet: first, remarks };
  const nation = fleets.every((fleet) => fleet.nation === first.nation) ? first.nation : '';
  const names = fleets.map(({ name }) => name);
  const fleet: Fleet = {
    ...EMPTY_FLEET,
    name: names.filter(Boolean).join(' + ').slice(0, LIMITS.nameLength).trim(),
    nation,
    nationalRules: fleets.every(({ nationalRules }) => nationalRules),
    extraCost: sumOfCosts(fleets.map(({ extraCost }) => extraCost)),
    notes: fleets.flatMap(({ notes }) => notes).slice(0, CARD_LIMITS.notes),
    ships: fleets.flatMap((each) =>
      each.ships.map((ship) => ({ ...ship, nation: ship.nation || (nation ? '' : each.nation) })),
    ),
  };
  return { fleet, remarks: [{ code: 'several-fleets', fleets }, ...remarks] };
}

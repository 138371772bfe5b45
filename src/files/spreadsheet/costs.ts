// What the ships on a row cost, and whether the sheet's own totals agree.
import { sumOfCosts } from '../../rules/fleet-cost.js';
import type { Prices } from '../../rules/fleet-prices.js';
import type { FleetShip } from '../../rules/fleet.js';
import type { Remark } from '../fleet/problem.js';
import type { Column, Meaning, Meanings } from './columns.js';
import type { Row } from './csv.js';
import { agree, figureIn, lastFigureIn } from './figures.js';
import type { SheetLine, ShipLine } from './lines.js';
import type { ListedUpgrade } from './row.js';

/** A ship's line, with what Bordada would make of her if the sheet gave no figure. */
export interface KnownLine extends ShipLine {
  /** Missing if she has no class of ours. */
  readonly usual?: FleetShip;
  readonly prices?: Prices;
  readonly upgrades: readonly ListedUpgrade[];
}
export type CostedLine = KnownLine | Exclude<SheetLine, ShipLine>;

export interface RowCost {
  readonly count: number;
  /** One ship's hull, upgrades and crew, by the sheet where it prices them and else by the ruleset. */
  readonly worked: number;
  readonly pricesAdditions: boolean;
  /** What all her row's ships cost. */
  readonly all: number;
  /** The row's total, if it is not what the row's other figures come to. */
  readonly fault?: { readonly stated: number; readonly summed: number };
}

/** Their figures are never a cost. */
const PROFILE_COLUMNS: readonly Meaning[] = ['count', 'points', 'break', 'knots', 'gunCount', 'guns'];

function sumIn(columns: Meanings, rows: readonly Row[], ...meanings: readonly Column[]): number | undefined {
  const figures = columns.flatMap((column, at) =>
    meanings.some((each) => each === column) ? rows.flatMap(({ cells }) => figureIn(cells[at]) ?? []) : [],
  );
  return figures.length > 0 ? sumOfCosts(figures) : undefined;
}

/** What her upgrades and crew cost: `added` by the sheet's prices, and `assumed` by the ruleset where the sheet has none. */
function additionsOf(
  columns: Meanings,
  { row, fittings, prices, upgrades }: KnownLine,
): { added: number; assumed: number; pricesAdditions: boolean } {
  const inColumn = sumIn(columns, [row, ...fittings], 'upgradeCost');
  const besideNames = upgrades.flatMap(({ price }) => price ?? []);
  const forUpgrades = inColumn ?? (besideNames.length > 0 ? sumOfCosts(besideNames) : undefined);
  const forCrew = sumIn(columns, [row], 'crewCost');
  const unpriced = upgrades.map(({ id, price }) => (id && price === undefined ? (prices?.of(id) ?? 0) : 0));
  return {
    added: sumOfCosts([forUpgrades ?? 0, forCrew ?? 0, sumIn(columns, fittings, 'hullCost') ?? 0]),
    assumed: sumOfCosts([
      ...(inColumn === undefined ? unpriced : []),
      forCrew === undefined ? (prices?.crew ?? 0) : 0,
    ]),
    pricesAdditions: (forUpgrades ?? forCrew) !== undefined,
  };
}

export function rowCost(columns: Meanings, line: KnownLine): RowCost {
  const { row, fittings, prices } = line;
  const own = (meaning: Column): number | undefined => sumIn(columns, [row], meaning);
  // In a list of all the classes, those that are not taken have no quantity and cost nothing.
  const blank = columns.includes('count') && own('total') === 0 ? 0 : 1;
  const count = own('count') ?? figureIn(line.cells.count) ?? blank;
  /** Rows under hers add to her figure, unless it already holds them. */
  const withFittings = (meaning: Column, ships: number): number | undefined => {
    const [hers, added = 0] = [own(meaning), sumIn(columns, fittings, meaning)];
    return hers === undefined || agree(hers - added, (prices?.hull ?? NaN) * ships) ? hers : hers + added;
  };
  const [each, total] = [withFittings('cost', 1), withFittings('total', count)];
  const { added, assumed, pricesAdditions } = additionsOf(columns, line);
  const hullCost = own('hullCost') ?? prices?.hull ?? 0;
  const worked = hullCost + added + assumed;
  const all = sumOfCosts([each === undefined ? (total ?? worked * count) : each * count]);
  const summed = each === undefined ? sumOfCosts([worked * count]) : all;
  const canCheck = each !== undefined || (own('hullCost') !== undefined && assumed === 0);
  // The upgrades may be priced for the whole row.
  const differs =
    total !== undefined &&
    !agree(total, summed) &&
    !(each === undefined && agree(total, hullCost * count + added));
  return {
    count,
    worked,
    pricesAdditions,
    all,
    fault: canCheck && differs ? { stated: total, summed } : undefined,
  };
}

/** The figure of a line that is no ship: under a column of costs, or else wherever it stands. */
export function statedOn(columns: Meanings, row: Row): number | undefined {
  const parts = sumIn(columns, [row], 'hullCost', 'upgradeCost', 'crewCost');
  const loose = row.cells.filter(
    (cell, at) => !PROFILE_COLUMNS.includes(columns[at] ?? 'other') || !figureIn(cell),
  );
  return (
    sumIn(columns, [row], 'total') ??
    sumIn(columns, [row], 'cost') ??
    parts ??
    lastFigureIn(loose.join(' | '))
  );
}

interface StatedTotal {
  readonly figure: number;
  /** What the rows above it cost, counted from each place where a sum may begin. */
  readonly sums: readonly number[];
  readonly shipsAbove: number;
}

/** None if the figure is one of its sums, or only counts the ships. A total above the ships is that of them all. */
function faultsOfTotal({ figure, sums, shipsAbove }: StatedTotal, wholeSum: number): Remark[] {
  const nearest = (shipsAbove === 0 ? [wholeSum] : sums).reduce((a, b) =>
    Math.abs(b - figure) < Math.abs(a - figure) && b !== 0 ? b : a,
  );
  return agree(nearest, figure) || figure === shipsAbove
    ? []
    : [{ code: 'total', stated: figure, summed: nearest }];
}

/**
 * Each total is held against the rows above it: back to the total before, or to the start of a fleet or of the sheet.
 * `before` is what the tables above this one cost.
 */
export function checkTotals(
  columns: Meanings,
  lines: readonly CostedLine[],
  before = 0,
): { sum: number; agreed: number; faults: Remark[] } {
  const totals = lines.flatMap((line) => (line.kind === 'total' ? [line.text] : []));
  const bySquadron = totals.length > 1 || totals.some((text) => /sub/i.test(text));
  const starts = new Set([0, -before]);
  const stated: StatedTotal[] = [];
  let [sum, ships, whose] = [0, 0, ''];
  for (const line of lines) {
    const owner =
      line.kind === 'ship' ? [line.cells.fleet, bySquadron && line.cells.nation].filter(Boolean).join() : '';
    if (line.kind === 'fleet' || (line.kind === 'heading' && bySquadron) || (owner && owner !== whose))
      starts.add(sum);
    whose = owner || whose;
    if (line.kind === 'ship') {
      const { all, count } = rowCost(columns, line);
      [sum, ships] = [sumOfCosts([sum, all]), ships + count];
    }
    const figure = line.kind === 'extra' || line.kind === 'total' ? statedOn(columns, line.row) : undefined;
    if (figure === undefined) continue;
    if (line.kind === 'extra') sum = sumOfCosts([sum, figure]);
    else {
      stated.push({ figure, shipsAbove: ships, sums: [...starts].map((start) => sumOfCosts([sum, -start])) });
      starts.add(sum);
    }
  }
  const faults = stated.flatMap((total) => faultsOfTotal(total, sum));
  return { sum, agreed: stated.length - faults.length, faults };
}

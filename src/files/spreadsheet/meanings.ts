// What each column holds, by its heading and by what is in it.
import { classNamed, nationIn } from '../fleet/names.js';
import { isOnlyClass } from '../fleet/spoken-classes.js';
import { REPEATABLE, type Column, type Meaning, type Meanings, type Vocabulary } from './columns.js';
import { checkTotals, rowCost, type CostedLine, type KnownLine, type RowCost } from './costs.js';
import { figureIn } from './figures.js';
import { fittingsIn } from './row.js';
import type { SheetTable } from './tables.js';

/** For each column, what it may mean, the plainest meaning first. */
export type Candidates = readonly (readonly Meaning[])[];

/** Enough rows to tell a column by. */
const SAMPLE = 60;
const MOST_READINGS = 1500;

/** What a column of figures may be, by what its heading says. */
const FIGURES: { readonly [C in Column | 'other']?: readonly Meaning[] } = {
  barePoints: ['points', 'cost', 'total', 'hullCost', 'other'],
  cost: ['cost', 'total', 'hullCost', 'other'],
  total: ['total', 'cost', 'other'],
  upgrades: ['upgradeCost'],
  crew: ['other', 'crewCost'],
  other: ['other', 'count', 'cost', 'total'],
};

function most(cells: readonly string[], holds: (cell: string) => unknown): boolean {
  return cells.filter(holds).length > cells.length / 2;
}

/** A column that no heading explains may be told by its words. */
function byWords(cells: readonly string[], words: Vocabulary): Meaning {
  if (most(cells, (cell) => classNamed(words.value('class', cell)) ?? isOnlyClass(cell))) return 'class';
  if (most(cells, nationIn)) return 'nation';
  if (most(cells, (cell) => fittingsIn(cell, words)?.upgrades)) return 'upgrades';
  return 'other';
}

export function candidatesOf(
  table: SheetTable,
  words: Vocabulary,
  chosen: readonly (Meaning | undefined)[],
): Candidates {
  const { headings } = table;
  const rows = table.rows.slice(0, SAMPLE);
  const cellsIn = (at: number): string[] =>
    rows.flatMap(({ cells }) => cells[at] || []).filter((cell) => !/total|^[-–]$/i.test(cell));
  const isBare = headings.every((heading) => heading === '');
  const named = headings.map((heading) => words.column(heading));
  const candidates = headings.map((heading, at): readonly Meaning[] => {
    const [cells, column = 'other'] = [cellsIn(at), named[at]];
    const figures = most(cells, (cell) => figureIn(cell) !== undefined);
    if (isBare)
      return figures
        ? ['count', 'cost']
        : [byWords(cells, words) === 'other' ? 'name' : byWords(cells, words)];
    // In `Upgrade, Cost, Upgrade, Cost` each cost is that of the upgrade before it.
    if (
      column === 'cost' &&
      named[at - 1] === 'upgrades' &&
      named.slice(0, at).some((each) => each === 'cost' || each === 'hullCost') &&
      headings.indexOf(heading) < at
    )
      return ['upgradeCost'];
    if (column === 'barePoints' || column === 'cost' || column === 'total') return FIGURES[column] ?? [];
    if (column === 'guns' && figures) return ['gunCount'];
    if (column === 'other' && /^(?:#|n\.?[º°or]?\.?)$/i.test(heading) && !named.includes('name'))
      return cells.every((cell, place) => figureIn(cell) === place + 1)
        ? ['other', 'count']
        : ['count', 'other'];
    if (figures && !words.isUpgrade(heading)) return FIGURES[column] ?? [column];
    const told = column === 'other' ? byWords(cells, words) : column;
    return [
      column === 'other' && told !== 'upgrades' && named.some((each) => each === told) ? 'other' : told,
    ];
  });
  if (isBare && !candidates.some(([first]) => first === 'class')) {
    // Most of its classes are misspelt, and the refusal should say so.
    const at = [1, 0].find((place) => cellsIn(place).some((cell) => byWords([cell], words) === 'class')) ?? 1;
    candidates[at] = ['class'];
  }
  /** Of two columns with one meaning, the one with more classes in it has it, and then the one with our own heading. */
  const claim = (at: number): number =>
    (chosen[at] ? Infinity : 0) +
    (named[at] === 'class' || isBare
      ? cellsIn(at).filter((cell) => classNamed(words.value('class', cell))).length
      : 0) +
    (words.isOwn(headings[at] ?? '') || (isBare && at === 1) ? 0.5 : 0);
  const settled = candidates.map((each, at) => (chosen[at] ? [chosen[at]] : each));
  return settled.map((each, at) => {
    const [only, another] = each;
    if (another || !only || REPEATABLE.includes(only)) return each;
    const rivals = settled.flatMap((other, place) =>
      other.length === 1 && other[0] === only ? [place] : [],
    );
    const winner = rivals.reduce((a, b) => (claim(b) > claim(a) ? b : a));
    return winner === at ? each : [isBare && only === 'class' ? 'name' : 'other'];
  });
}

/** Every way to give each column one of its meanings, with the plainest first. */
function readingsOf(candidates: Candidates): Meanings[] {
  const fixed = candidates.flatMap((each) => (each.length === 1 ? each : []));
  const isFree = (meaning: Meaning, taken: Meanings): boolean =>
    REPEATABLE.includes(meaning) || !(taken.includes(meaning) || fixed.includes(meaning));
  return candidates.reduce<Meanings[]>(
    (readings, meanings) =>
      readings.flatMap((taken) => {
        const free = meanings.length === 1 ? meanings : meanings.filter((meaning) => isFree(meaning, taken));
        const tried = readings.length * free.length > MOST_READINGS ? free.slice(0, 1) : free;
        return tried.map((meaning) => [...taken, meaning]);
      }),
    [[]],
  );
}

const WORST = 2;

/** How far a figure is from the nearest that was expected: 0.69 at twice or half of it. */
export function misfit(found: number | undefined, ...expected: readonly number[]): number {
  const gaps = expected.map((each) => (found === each ? 0 : Math.abs(Math.log((found ?? NaN) / each))));
  return Math.min(WORST, ...gaps.filter((gap) => !Number.isNaN(gap)));
}

function cellMisfit(
  meaning: Meaning,
  found: number | undefined,
  { usual }: KnownLine,
  cost: RowCost,
): number {
  if (meaning === 'count') return Number.isInteger(found) && Number(found) < 50 ? 0 : WORST;
  if (!usual) return 0;
  if (meaning === 'points') return misfit(found, usual.points);
  if (meaning === 'hullCost') return misfit(found, usual.hullCost);
  const ships = meaning === 'total' ? cost.count : 1;
  // A sheet that prices her upgrades apart has added them to her cost; any other may have left them out.
  const bare = cost.pricesAdditions ? WORST : misfit(found, usual.hullCost * ships) + 0.01;
  return meaning === 'crewCost' ? 0 : Math.min(misfit(found, cost.worked * ships), bare);
}

/** The reading that fits the classes' figures and the sheet's own sums best. */
export function bestReading(candidates: Candidates, all: readonly CostedLine[]): Meanings {
  const ships = all.filter((line) => line.kind === 'ship').slice(0, SAMPLE);
  const hasTotals = all.length <= SAMPLE && all.some(({ kind }) => kind === 'total');
  const open = candidates.flatMap((each, at) => (each.length > 1 ? [at] : []));

  function faultsOf(columns: Meanings): number {
    const agreed = hasTotals && checkTotals(columns, all).agreed > 0;
    const hasCosts = columns.includes('cost') || columns.includes('total');
    let faults = agreed ? -0.5 : 0;
    let pricesAdditions = false;
    for (const line of ships) {
      const cost = rowCost(columns, line);
      pricesAdditions ||= cost.pricesAdditions;
      if (cost.fault) faults += 1;
      if (!line.usual && line.cells.size && !columns.includes('points')) faults += WORST;
      for (const at of open) {
        const [meaning = 'other', plainest, cell] = [columns[at], candidates[at]?.[0], line.row.cells[at]];
        if (meaning === 'other') faults += plainest === 'other' ? 0 : WORST + 0.1;
        else if (cell) faults += cellMisfit(meaning, figureIn(cell), line, cost);
        // A column with an unknown heading has a meaning only if its figures leave no doubt.
        if (plainest === 'other' && meaning !== 'other')
          faults += meaning === 'count' || meaning === 'crewCost' ? 0.004 : -0.005;
      }
    }
    // With nothing to say that upgrades are paid for elsewhere, a cost is the whole cost.
    const isHullAlone =
      open.some((at) => columns[at] === 'hullCost') && !hasCosts && !pricesAdditions && !agreed;
    return isHullAlone ? Infinity : faults;
  }

  const readings = readingsOf(candidates);
  const faults = readings.length > 1 ? readings.map(faultsOf) : [0];
  const least = Math.min(...faults);
  return readings[faults.findIndex((each) => each <= least + 1e-9)] ?? [];
}

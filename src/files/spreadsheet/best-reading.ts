// Choosing among the meanings that the columns may have, by how well each reading's figures fit.
import { REPEATABLE, type Meaning, type Meanings } from './columns.js';
import { checkTotals, rowCost, type CostedLine, type KnownLine, type RowCost } from './costs.js';
import { figureIn } from './figures.js';
import { SAMPLE_ROWS, type Candidates } from './meanings.js';

const MOST_READINGS = 1500;
/** A figure as high as this is no quantity of ships. */
const UNLIKELY_COUNT = 50;
/** Penalties that are closer than this differ only by rounding. */
const TIE = 1e-9;

/** What counts against a reading, on the scale of `misfit`. The smallest only break ties. */
const PENALTY = {
  worstMisfit: 2,
  /** More than any misfit, so that a column with a known heading is the last to be left out. */
  knownColumnIgnored: 2.1,
  wrongRowTotal: 1,
  costWithoutUpgrades: 0.01,
  /** For a column with an unknown heading: any small figures would pass for a quantity or a crew's cost. */
  guessedUnchecked: 0.004,
};
/** What counts for a reading. */
const CREDIT = {
  sheetTotalAgrees: 0.5,
  /** For a column with an unknown heading: so little that its figures must leave no doubt. */
  guessedCost: 0.005,
};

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

/** How far a figure is from the nearest that was expected: 0.69 at twice or half of it. */
export function misfit(found: number | undefined, ...expected: readonly number[]): number {
  const gaps = expected.map((each) => (found === each ? 0 : Math.abs(Math.log((found ?? NaN) / each))));
  return Math.min(PENALTY.worstMisfit, ...gaps.filter((gap) => !Number.isNaN(gap)));
}

function cellMisfit(
  meaning: Meaning,
  found: number | undefined,
  { usual }: KnownLine,
  cost: RowCost,
): number {
  if (meaning === 'count')
    return Number.isInteger(found) && Number(found) < UNLIKELY_COUNT ? 0 : PENALTY.worstMisfit;
  if (!usual || meaning === 'crewCost') return 0;
  if (meaning === 'points') return misfit(found, usual.points);
  if (meaning === 'hullCost') return misfit(found, usual.hullCost);
  const ships = meaning === 'total' ? cost.count : 1;
  const asWhole = misfit(found, cost.worked * ships);
  // A sheet that prices her upgrades apart has added them to her cost; any other may have left them out.
  if (cost.pricesAdditions) return asWhole;
  return Math.min(asWhole, misfit(found, usual.hullCost * ships) + PENALTY.costWithoutUpgrades);
}

/** For giving a column this meaning, whatever its cell holds. */
function meaningPenalty(meaning: Meaning, plainest: Meaning | undefined): number {
  if (plainest !== 'other') return meaning === 'other' ? PENALTY.knownColumnIgnored : 0;
  if (meaning === 'other') return 0;
  return meaning === 'count' || meaning === 'crewCost' ? PENALTY.guessedUnchecked : -CREDIT.guessedCost;
}

/** The reading that fits the classes' figures and the sheet's own sums best. */
export function bestReading(candidates: Candidates, all: readonly CostedLine[]): Meanings {
  const ships = all.filter((line) => line.kind === 'ship').slice(0, SAMPLE_ROWS);
  const hasTotals = all.length <= SAMPLE_ROWS && all.some(({ kind }) => kind === 'total');
  const inDoubt = candidates.flatMap((each, at) => (each.length > 1 ? [at] : []));

  function rowPenalty(columns: Meanings, line: KnownLine, cost: RowCost): number {
    let penalty = cost.fault ? PENALTY.wrongRowTotal : 0;
    // A ship of no known class must have her ship points in the sheet.
    if (!line.usual && line.cells.size && !columns.includes('points')) penalty += PENALTY.worstMisfit;
    for (const at of inDoubt) {
      const [meaning = 'other', cell] = [columns[at], line.row.cells[at]];
      penalty += meaningPenalty(meaning, candidates[at]?.[0]);
      if (cell && meaning !== 'other') penalty += cellMisfit(meaning, figureIn(cell), line, cost);
    }
    return penalty;
  }

  function penaltyOf(columns: Meanings): number {
    const agreed = hasTotals && checkTotals(columns, all).agreed > 0;
    const rows = ships.map((line) => ({ line, cost: rowCost(columns, line) }));
    const paysForUpgrades =
      columns.includes('cost') || columns.includes('total') || rows.some(({ cost }) => cost.pricesAdditions);
    // With nothing to say that upgrades are paid for elsewhere, a cost is the whole cost.
    if (!paysForUpgrades && !agreed && inDoubt.some((at) => columns[at] === 'hullCost')) return Infinity;
    const penalty = rows.reduce((sum, { line, cost }) => sum + rowPenalty(columns, line, cost), 0);
    return agreed ? penalty - CREDIT.sheetTotalAgrees : penalty;
  }

  const readings = readingsOf(candidates);
  const penalties = readings.length > 1 ? readings.map(penaltyOf) : [0];
  const least = Math.min(...penalties);
  return readings[penalties.findIndex((each) => each <= least + TIE)] ?? [];
}

// What each column may hold, by its heading and by what is in it.
import { classNamed, nationIn } from '../fleet/names.js';
import { isOnlyClass } from '../fleet/spoken-classes.js';
import { REPEATABLE, type Column, type Meaning, type Vocabulary } from './columns.js';
import { figureIn } from './figures.js';
import { fittingsIn } from './row.js';
import type { SheetTable } from './tables.js';

/** For each column, what it may mean, the plainest meaning first. */
export type Candidates = readonly (readonly Meaning[])[];

/** Enough rows to tell a column by. */
export const SAMPLE_ROWS = 60;
/** Less than one more class in a column. */
const TIE_BREAK = 0.5;
/** `#`, `No.` or `N.º`: the row's number, or a quantity. */
const NUMBER_HEADING = /^(?:#|n\.?[º°or]?\.?)$/i;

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

interface SampledColumn {
  readonly heading: string;
  /** What its heading means, if that is known. */
  readonly named: Column | undefined;
  /** Without blanks, dashes and the word for a total. */
  readonly cells: readonly string[];
}

const holdsFigures = (cells: readonly string[]): boolean =>
  most(cells, (cell) => figureIn(cell) !== undefined);

/** With no header, a column holds classes, names or a figure. */
function candidatesWithoutHeader(columns: readonly SampledColumn[], words: Vocabulary): Candidates {
  const candidates = columns.map(({ cells }): readonly Meaning[] => {
    if (holdsFigures(cells)) return ['count', 'cost'];
    const told = byWords(cells, words);
    return [told === 'other' ? 'name' : told];
  });
  if (candidates.some(([first]) => first === 'class')) return candidates;
  // Most of its classes are misspelt, and the refusal should say so.
  const hasClass = (at: number): boolean | undefined =>
    columns[at]?.cells.some((cell) => byWords([cell], words) === 'class');
  candidates[[1, 0].find(hasClass) ?? 1] = ['class'];
  return candidates;
}

/** In `Upgrade, Cost, Upgrade, Cost` each cost is that of the upgrade before it. */
function isUpgradeCost(
  { heading, named }: SampledColumn,
  before: readonly SampledColumn[],
  words: Vocabulary,
): boolean {
  const isNumbered = named === undefined && words.column(heading.replace(/\d+/, '')) === 'cost';
  const isRepeated = named === 'cost' && before.some((each) => each.heading === heading);
  return before.at(-1)?.named === 'upgrades' && (isNumbered || isRepeated);
}

function candidatesByHeader(columns: readonly SampledColumn[], words: Vocabulary): Candidates {
  const isNamed = (meaning: Meaning): boolean => columns.some(({ named }) => named === meaning);
  return columns.map((column, at): readonly Meaning[] => {
    const { heading, cells, named = 'other' } = column;
    if (isUpgradeCost(column, columns.slice(0, at), words)) return ['upgradeCost'];
    // With no quantities a total has one meaning, and must agree with the rest of its row.
    if (named === 'total' && !isNamed('count')) return ['total', 'other'];
    if (named === 'barePoints' || named === 'cost' || named === 'total') return FIGURES[named] ?? [];
    if (named === 'guns' && holdsFigures(cells)) return ['gunCount'];
    if (named === 'other' && NUMBER_HEADING.test(heading) && !isNamed('name')) {
      const numbersRows = cells.every((cell, place) => figureIn(cell) === place + 1);
      return numbersRows ? ['other', 'count'] : ['count', 'other'];
    }
    if (holdsFigures(cells) && !words.isUpgrade(heading)) return FIGURES[named] ?? [named];
    if (named !== 'other') return [named];
    const told = byWords(cells, words);
    return [told !== 'upgrades' && isNamed(told) ? 'other' : told];
  });
}

export function candidatesOf(
  table: SheetTable,
  words: Vocabulary,
  chosen: readonly (Meaning | undefined)[],
): Candidates {
  const rows = table.rows.slice(0, SAMPLE_ROWS);
  const columns = table.headings.map((heading, at) => ({
    heading,
    named: words.column(heading),
    cells: rows.flatMap(({ cells }) => cells[at] || []).filter((cell) => !/total|^[-–]$/i.test(cell)),
  }));
  const isBare = table.headings.every((heading) => heading === '');
  const found = isBare ? candidatesWithoutHeader(columns, words) : candidatesByHeader(columns, words);
  const candidates = found.map((each, at) => (chosen[at] ? [chosen[at]] : each));

  /** Of columns with one meaning, the player's choice has it; then the one with most classes; then our own heading. */
  function claim(at: number): number {
    if (chosen[at]) return Infinity;
    const { heading = '', named, cells = [] } = columns[at] ?? {};
    const classes =
      named === 'class' || isBare ? cells.filter((cell) => classNamed(words.value('class', cell))) : [];
    const isUsual = words.isOwn(heading) || (isBare && at === 1);
    return classes.length + (isUsual ? TIE_BREAK : 0);
  }

  return candidates.map((each, at) => {
    const [only, another] = each;
    if (another || !only || REPEATABLE.includes(only)) return each;
    const rivals = candidates.flatMap((other, place) =>
      other.length === 1 && other[0] === only ? [place] : [],
    );
    const winner = rivals.reduce((a, b) => (claim(b) > claim(a) ? b : a));
    return winner === at ? each : [isBare && only === 'class' ? 'name' : 'other'];
  });
}

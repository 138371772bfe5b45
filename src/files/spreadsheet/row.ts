// One row of a sheet as one ship.
import { shipClass, type ClassId } from '../../rules/classes.js';
import { famousShip } from '../../rules/famous-ships.js';
import { parseGuns } from '../../rules/guns.js';
import { MOUNTS } from '../../rules/terms.js';
import { classNamed, oneLine } from '../fleet/names.js';
import { classesMeant, isOnlyClass } from '../fleet/spoken-classes.js';
import { toggle } from '../schema.js';
import { CARD_FIELDS } from '../ship.js';
import type { ChoiceColumn, Column, Meaning, Meanings, Vocabulary } from './columns.js';
import type { Row } from './csv.js';
import { figureIn } from './figures.js';
import type { SheetTable } from './tables.js';

/** The cells that say something. */
export type Cells = { [C in Column]?: string };

const NOTHING = /^(?:[-–—]|n\/[ad]|none|nenhuma?)$/i;
const AS_WRITTEN: readonly Meaning[] = ['name', 'type', 'fleet', 'fleetNotes'];
const GUNS: readonly Meaning[] = [...MOUNTS, 'any', 'guns'];

/** Under the name of an upgrade, a cell is a tick or her price for it. */
function ticked(heading: string, cell: string): string {
  if (toggle.safeParse(cell).data === false) return '';
  return (figureIn(cell) ?? 0) > 1 ? `${heading.replace(/[([].*/, '')} (${cell})` : heading;
}

export function cellsOf({ headings }: SheetTable, columns: Meanings, row: Row, words: Vocabulary): Cells {
  const cells: Cells = {};
  const add = (column: 'notes' | 'upgrades', line: string): void => {
    if (line) cells[column] = cells[column] ? `${cells[column]}\n${line}` : line;
  };
  for (const [at, column] of columns.entries()) {
    const [cell, heading = ''] = [row.cells[at], headings[at]];
    if (!cell || column === 'other' || column === 'ignored') continue;
    // A count of guns, such as 74, is kept as a note, and may tell her class.
    if (column === 'gunCount' || (column === 'guns' && parseGuns(cell) === null)) {
      cells.gunCount = cell;
      add('notes', `${heading}: ${cell}`);
    } else if (column === 'notes') add(column, cell);
    else if (NOTHING.test(cell) && !AS_WRITTEN.includes(column)) {
      if (GUNS.includes(column)) cells[column] = '-';
    } else if (column === 'upgrades') add(column, words.isUpgrade(heading) ? ticked(heading, cell) : cell);
    else cells[column] = column === 'count' ? cell.replace(/^[x×] ?| ?[x×]$/i, '') : cell;
  }
  return cells;
}

export interface ListedUpgrade {
  readonly text: string;
  /** Missing if it is not one that is played. */
  readonly id?: string;
  readonly price?: number;
}

const PRICE = /[ ([:=@–-]{1,4}\+? ?(\d{1,4}) ?(?:pts?\.?|points|pontos|p)?[)\]]?$/i;

/** `Sturdy (60)`, `2. Lucky +30`: a list may number its upgrades, and price them. */
export function upgradesIn(cell: string, words: Vocabulary): ListedUpgrade[] {
  const listed = cell
    .split('\n')
    .flatMap((line) =>
      words.ability(line) ? [line] : line.split(/[,;/|&]|\+(?! ?\d)| (?:and|e) | (?=\d[.)] )/),
    )
    .map(oneLine)
    .filter(Boolean);
  return listed.map((text) => {
    const price = PRICE.exec(text);
    const name = text.slice(0, price?.index).replace(/^\d ?[.)x×-]? /, '');
    const id = words.ability(name);
    // A bare number after an unknown word may be a year or a count.
    return { text, id, price: price && (id ?? /[(+]|p/i.test(price[0])) ? Number(price[1]) : undefined };
  });
}

function crewIn(cell: string, words: Vocabulary): string {
  return words.value('crew', cell.replace(PRICE, '').replace(/ crew$|^(?:guarnição|tripulação) /i, ''));
}

/** The cells of a text that is nothing but a crew, or upgrades. */
export function fittingsIn(text: string, words: Vocabulary): Cells | undefined {
  if (CARD_FIELDS.crew.safeParse(crewIn(text, words)).success) return { crew: text };
  const upgrades = words.ownShip(text) ? [] : upgradesIn(text, words);
  return upgrades.length > 0 && upgrades.every(({ id }) => id) ? { upgrades: text } : undefined;
}

export interface ReadClass {
  readonly id?: ClassId;
  readonly own?: string;
  readonly said?: string;
}

/** `own` is a famous ship or a club's class, and `said` is there if her class is a guess. Of the classes that it may be, one whose figure is on her row is taken. */
export function classOf(cells: Cells, row: Row, words: Vocabulary): ReadClass {
  const hasOwnFigures = cells.size !== undefined;
  const exact = classNamed(words.value('class', cells.class ?? (hasOwnFigures ? '' : (cells.name ?? ''))));
  const figures = row.cells.map((cell) => figureIn(cell));
  // Beside a class, a famous name is only a name, unless the row has the famous ship's cost too.
  const named = hasOwnFigures ? undefined : words.ownShip(cells.name ?? '');
  const cost = famousShip([named ?? ''])?.cost;
  const isHers =
    !cells.class ||
    (cost !== undefined && figures.includes(cost) && (!exact || cost !== shipClass(exact).cost));
  const own = (exact ? undefined : words.ownShip(cells.class ?? '')) ?? (isHers ? named : undefined);
  if (own) return { own };
  if (exact ?? (hasOwnFigures && cells.points)) return { id: exact };
  const spoken = cells.class ?? (isOnlyClass(cells.name ?? '') ? cells.name : undefined);
  const said = [spoken, cells.gunCount].filter(Boolean).join(', ');
  const meant = classesMeant(said);
  const ships = figureIn(cells.count) ?? 1;
  const priced = meant.find((id) => [1, ships].some((count) => figures.includes(shipClass(id).cost * count)));
  return meant.length > 0
    ? { id: cells.gunCount || /\d\d/.test(said) ? meant[0] : (priced ?? meant[0]), said }
    : {};
}

const isArmed = (guns: string | undefined): guns is string =>
  guns !== undefined && guns !== '-' && guns !== '0';

function gunsIn(
  { bow, broadside, stern, any, guns }: Cells,
  isFort: boolean,
): { guns: object; spare?: string } {
  const mounts = { bow, broadside, stern };
  const battery = isArmed(any) ? any : isFort && isArmed(guns) ? guns : undefined;
  if (battery !== undefined) {
    const faces = MOUNTS.map((mount) => [mount, isArmed(mounts[mount]) ? mounts[mount] : battery] as const);
    return {
      guns: MOUNTS.some((mount) => isArmed(mounts[mount]))
        ? { ...Object.fromEntries(faces), oneFace: true }
        : { any: battery },
    };
  }
  if (isFort && !MOUNTS.some((mount) => isArmed(mounts[mount])) && any === undefined) return { guns: {} };
  const oneFace = isFort || any !== undefined || isArmed(broadside) ? false : undefined;
  if (!isArmed(guns)) return { guns: { ...mounts, oneFace } };
  return broadside === undefined ? { guns: { ...mounts, broadside: guns } } : { guns: mounts, spare: guns };
}

/** A ship as a fleet file has her, unchecked. An upgrade that is not played stays as a note. */
export function shipIn(
  cells: Cells,
  { id, own }: ReadClass,
  others: readonly string[],
  words: Vocabulary,
): Record<string, unknown> {
  const chosen = (choice: ChoiceColumn): string | undefined =>
    cells[choice] && words.value(choice, cells[choice]);
  const { name, points, knots, hullCost, cost } = cells;
  const described = cells.size !== undefined && points !== undefined;
  const isFort = (CARD_FIELDS.kind.safeParse(chosen('kind')).data ?? (id && shipClass(id).kind)) === 'fort';
  const { guns, spare } = gunsIn(cells, isFort);
  const upgrades = upgradesIn(cells.upgrades ?? '', words);
  const notes = [
    ...(cells.notes?.split('\n') ?? []),
    ...upgrades.flatMap((each) => (each.id ? [] : each.text)),
    spare ?? '',
    ...others,
  ];
  return {
    name,
    // A class that is not ours is only her label, if she has figures of her own.
    class: id ?? own ?? (described ? undefined : cells.class),
    type: cells.type ?? ((id ?? own) ? undefined : cells.class),
    kind: chosen('kind'),
    size: chosen('size'),
    points,
    break: cells.break,
    knots,
    turn: chosen('turn'),
    guns,
    rig: chosen('rig'),
    crew: cells.crew && crewIn(cells.crew, words),
    nation: chosen('nation'),
    upgrades: upgrades.flatMap((each) => each.id ?? []),
    hullCost,
    cost,
    notes: notes.map(oneLine).filter(Boolean),
  };
}

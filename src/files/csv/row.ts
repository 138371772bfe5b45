// One row of a sheet as one ship.
import { shipClass } from '../../rules/classes.js';
import { parseGuns } from '../../rules/guns.js';
import { MOUNTS } from '../../rules/terms.js';
import { classNamed, oneLine } from '../fleet/names.js';
import { CARD_FIELDS } from '../ship.js';
import type { Row } from './cells.js';
import type { ChoiceColumn, Column, Vocabulary } from './columns.js';
import type { SheetTable } from './header.js';

/** The cells that say something. */
export type Cells = { [C in Column]?: string };

const NOTHING = /^(?:[-–—]|n\/[ad]|none|nenhuma?)$/i;
const AS_WRITTEN: readonly Column[] = ['name', 'type', 'notes', 'fleet', 'fleetNotes'];
const GUNS: readonly Column[] = [...MOUNTS, 'any', 'guns'];

export function cellsOf({ columns, headings }: SheetTable, row: Row): Cells {
  const cells: Cells = {};
  for (const [at, column] of columns.entries()) {
    const cell = row.cells[at];
    if (!column || !cell) continue;
    // A count of guns, such as 74, is the club's own note.
    if (column === 'guns' && parseGuns(cell) === null)
      cells.notes = `${cells.notes ?? ''}\n${headings[at]}: ${cell}`;
    else if (column === 'notes') cells.notes = `${cells.notes ?? ''}\n${cell}`;
    else if (AS_WRITTEN.includes(column) || !NOTHING.test(cell)) cells[column] = cell;
    else if (GUNS.includes(column)) cells[column] = '-';
  }
  return cells;
}

/** The sum at the foot of a sheet. */
export function isTotal(cells: Cells, first: string): boolean {
  const says = (cell = ''): boolean => /^(?:(?:sub-?|grand )?total|totals|totais|soma|sum)\b/i.test(cell);
  return (
    says(first) && !cells.fleet && !cells.fleetNotes && !cells.size && (!cells.class || says(cells.class))
  );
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
export function shipIn(cells: Cells, others: readonly string[], words: Vocabulary): Record<string, unknown> {
  const chosen = (choice: ChoiceColumn): string | undefined =>
    cells[choice] && words.value(choice, cells[choice]);
  const { name, points, knots, hullCost, cost } = cells;
  const described = cells.size !== undefined && points !== undefined;
  const id = classNamed(chosen('class') ?? (described ? '' : words.value('class', name ?? '')));
  const isFort = (CARD_FIELDS.kind.safeParse(chosen('kind')).data ?? (id && shipClass(id).kind)) === 'fort';
  const { guns, spare } = gunsIn(cells, isFort);
  const listed = (cells.upgrades ?? '')
    .split(/[,;+/|\n&]| (?:and|e) /)
    .map(oneLine)
    .filter(Boolean);
  const upgrades = listed.map((each) => words.value('upgrades', each));
  const isPlayed = (upgrade: string): boolean => CARD_FIELDS.upgrades.safeParse(upgrade).success;
  const notes = [
    ...(cells.notes?.split('\n') ?? []),
    ...upgrades.filter((each) => !isPlayed(each)),
    spare ?? '',
    ...others,
  ];
  return {
    name,
    // A class that is not ours is only her label, if she has figures of her own.
    class: id ?? (described ? undefined : cells.class),
    type: cells.type ?? (id ? undefined : cells.class),
    kind: chosen('kind'),
    size: chosen('size'),
    points,
    break: cells.break,
    knots,
    turn: chosen('turn'),
    guns,
    rig: chosen('rig'),
    crew: cells.crew && words.value('crew', cells.crew.replace(/ crew$|^(?:guarnição|tripulação) /i, '')),
    nation: chosen('nation'),
    upgrades: upgrades.filter(isPlayed),
    hullCost,
    cost,
    notes: notes.map(oneLine).filter(Boolean),
  };
}

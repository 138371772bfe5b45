// The visible sheets of an .xlsx workbook, as rows of text. A formula gives the result that was saved with it.
import { XmlElement } from '@rgrove/parse-xml';
import { decode, decodeBytes } from '../decode.js';
import { FileError } from '../file-error.js';
import { localName, xmlRoot } from '../roster/xml.js';
import { asTyped, MOST_CELLS, type Row } from './csv.js';
import type { Grid } from './tables.js';

/** A sheet may have any number of cells and rows that hold nothing but a format. */
const EMPTY_CELL = /<(?:\w+:)?c r="\w+"[^<>]{0,200}\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row r="\d+"[^<>]{0,300}(?:\/>|>\s{0,20}<\/(?:\w+:)?row>)/g;

const damaged = (): FileError => new FileError({ code: 'fleet', fault: 'damaged-workbook' });

/** The elements at the end of a path of names. */
function below(element: XmlElement, ...path: readonly string[]): XmlElement[] {
  return path.reduce(
    (parents, name) =>
      parents.flatMap(({ children }) =>
        children.filter(
          (child): child is XmlElement => child instanceof XmlElement && localName(child) === name,
        ),
      ),
    [element],
  );
}

function rootOf(part: Uint8Array | undefined): XmlElement {
  try {
    const root = part && xmlRoot(decodeBytes(part).replace(EMPTY_CELL, '').replace(EMPTY_ROW, ''));
    if (root) return root;
  } catch (error) {
    // A line of the workbook's own XML would mean nothing to a player.
    if (error instanceof FileError && error.problem.code === 'limit') throw new FileError(error.problem);
  }
  throw damaged();
}

/** Plain or in runs of different type. Excel writes a control character as `_x000D_`. */
function stringOf(item: XmlElement): string {
  const text = [...below(item, 't'), ...below(item, 'r', 't')].map((run) => run.text).join('');
  const unescaped = text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  return asTyped(decode(unescaped.replaceAll('\0', '')));
}

function valueOf(cell: XmlElement, strings: readonly string[]): string {
  const saved = below(cell, 'v')[0]?.text.trim() ?? '';
  const type = cell.attributes['t'] ?? 'n';
  if (type === 'inlineStr') return below(cell, 'is').map(stringOf).join('');
  if (saved === '') return '';
  if (type === 's') return strings[Number(saved)] ?? '';
  if (type === 'b') return saved === '0' ? 'FALSE' : 'TRUE';
  // A sum is saved with binary dust that the spreadsheet does not show.
  return type === 'n' && Number.isFinite(Number(saved))
    ? String(Number(Number(saved).toFixed(2)))
    : decode(saved);
}

/** `B7` is column 1 of line 7. */
function placeIn(reference = ''): { column: number; line: number } | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) return undefined;
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
  return { column, line: Number(digits) };
}

function rowsIn(sheet: XmlElement, strings: readonly string[], count: (cells: number) => void): Row[] {
  const rows: (Row & { cells: string[] })[] = [];
  let line = 0;
  for (const row of below(sheet, 'sheetData', 'row')) {
    line = Number(row.attributes['r']) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of below(row, 'c')) {
      column = placeIn(cell.attributes['r'])?.column ?? column + 1;
      const value = valueOf(cell, strings);
      if (value) cells[column] = value;
    }
    count(cells.length);
    if (cells.length > 0) rows.push({ cells, line, badlyQuoted: false });
  }
  const places = new Map(rows.map((row, at) => [row.line, at]));
  // A cell merged down several rows holds for each of them. A figure is left on the first, lest it count twice.
  for (const merged of below(sheet, 'mergeCells', 'mergeCell')) {
    const [first, last] = (merged.attributes['ref'] ?? '').split(':').map((corner) => placeIn(corner));
    const top = first && places.get(first.line);
    const value = first && top !== undefined && rows[top]?.cells[first.column];
    if (!value || !last || /^[\d.]+$/.test(value)) continue;
    for (let at = top + 1, row = rows[at]; row && row.line <= last.line; row = rows[++at]) {
      count(Math.max(1, first.column + 1 - row.cells.length));
      row.cells[first.column] = value;
    }
  }
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  count(rows.reduce((sum, { cells }) => sum + width - cells.length, 0));
  return rows.map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ''),
  }));
}

export function gridsOf(parts: ReadonlyMap<string, Uint8Array>): Grid[] {
  const unread = new Map([...parts].map(([name, bytes]) => [name.toLowerCase(), bytes]));
  // Each part is read once, however many sheets claim it.
  const take = (name: string): XmlElement => {
    const path = name.toLowerCase().replace(/^\/?(?:xl\/)?/, 'xl/');
    const root = rootOf(unread.get(path));
    unread.delete(path);
    return root;
  };
  let cells = 0;
  const count = (more: number): void => {
    if ((cells += more) > MOST_CELLS)
      throw new FileError({ code: 'limit', limit: 'values', most: MOST_CELLS });
  };
  const strings = unread.has('xl/sharedstrings.xml')
    ? below(take('sharedStrings.xml'), 'si').map(stringOf)
    : [];
  const links = below(take('_rels/workbook.xml.rels'), 'Relationship').map(({ attributes }) => attributes);
  const targets = new Map(links.map((link) => [link['Id'], link['Target']]));
  return below(take('workbook.xml'), 'sheets', 'sheet').flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const target = targets.get(id) ?? '';
    if (/hidden/i.test(attributes['state'] ?? '') || !/worksheets\//i.test(target)) return [];
    return { name: attributes['name'] ?? '', rows: rowsIn(take(target), strings, count) };
  });
}

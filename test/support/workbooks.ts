import { strToU8, zipSync } from 'fflate';

const reference = (line: number, column: number) => `${String.fromCharCode(65 + column)}${line + 1}`;
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/**
 * An .xlsx file. A sheet is rows of cells, or the XML of its rows; one whose name starts with a dot is hidden.
 * `merged` has ranges of the first sheet, such as `A2:A3`.
 */
export function workbookOf(sheets: Record<string, string | (string | number)[][]>, merged: string[] = []) {
  const strings: string[] = [];
  const cell = (value: string | number, at: string) =>
    typeof value === 'number'
      ? `<c r="${at}"><f>0+${value}</f><v>${value}</v></c>`
      : value === ''
        ? `<c r="${at}" s="1"/>`
        : `<c r="${at}" t="s"><v>${strings.push(`<si><t>${escaped(value)}</t></si>`) - 1}</v></c>`;
  const rowsOf = (rows: (string | number)[][]) =>
    rows
      .map(
        (row, line) =>
          `<row r="${line + 1}">${row.map((value, at) => cell(value, reference(line, at))).join('')}</row>`,
      )
      .join('');
  const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  const names = Object.keys(sheets);
  const parts = {
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${names.map((name, at) => `<sheet name="${name}" state="${name.startsWith('.') ? 'hidden' : 'visible'}" r:id="id${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => `<Relationship Id="id${at}" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsOf(rows)}</sheetData>${at === 0 ? merges : ''}</worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst>${strings.join('')}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}

/** The cells of a CSV with no quotes, with its figures as numbers. */
export const cellsOf = (csv: string) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(/[,;]/).map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));

// Sheets as a real spreadsheet program saves them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { writeSheet } from '../src/files/spreadsheet/write.js';
import { fleetCost } from '../src/rules/fleet-cost.js';
import { sheetWords } from '../src/text/fleet/spreadsheet.js';
import { read } from './support/fleets.js';
import { folderWith } from './support/folder.js';
import { lacks } from './support/wide.js';

const text = (value: string, rows = 1) =>
  `<t:table-cell t:number-rows-spanned="${rows}" o:value-type="string"><x:p>${value}</x:p></t:table-cell>`;
const number = (value: number) => `<t:table-cell o:value-type="float" o:value="${value}"/>`;
const formula = (sum: string) => `<t:table-cell t:formula="of:=${sum}"/>`;
const [MERGED, EMPTY] = ['<t:covered-table-cell/>', '<t:table-cell/>'];

const ROWS = [
  ['Nação', 'Nome', 'Classe', 'Qtd', 'Pontos', 'Total'].map((heading) => text(heading)),
  [text('França', 2), text('Sirène'), text('Fragata'), number(1), number(150), formula('[.D2]*[.E2]')],
  [MERGED, text('Dragão'), text('Brigue'), number(3), number(80), formula('[.D3]*[.E3]')],
  [text('Total'), EMPTY, EMPTY, formula('SUM([.D2:.D3])'), EMPTY, formula('SUM([.F2:.F3])')],
];
const NS = 'urn:oasis:names:tc:opendocument:xmlns';
const SHEET = `<?xml version="1.0" encoding="UTF-8"?>
<office:document xmlns:office="${NS}:office:1.0" xmlns:o="${NS}:office:1.0" xmlns:t="${NS}:table:1.0" xmlns:x="${NS}:text:1.0"
  xmlns:of="${NS}:of:1.2" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<o:body><o:spreadsheet><t:table t:name="Folha1">
${ROWS.map((cells) => `<t:table-row>${cells.join('')}</t:table-row>`).join('\n')}
</t:table></o:spreadsheet></o:body></office:document>`;

function converter(files: Record<string, string>) {
  const folder = folderWith(files);
  return (file: string, format: string, ...options: string[]) => {
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    execFileSync(
      'soffice',
      [profile, '--headless', ...options, '--convert-to', format, '--outdir', 'out', file],
      { cwd: folder, stdio: 'ignore' },
    );
    return readFileSync(join(folder, 'out', file.replace(/\w+$/, format.split(':')[0])));
  };
}

test.skipIf(lacks('soffice'))(
  'what LibreOffice saves is read, and what Bordada exports comes back from it unchanged',
  () => {
    const { fleet: exported } = read(
      'Name,Class,Upgrades,Notes\n=1+1,5th Rate,Sturdy,"Tritão, 1805"\nB,Martello Tower,,',
    );
    const convert = converter({ 'list.fods': SHEET, 'export.csv': writeSheet(exported, sheetWords('en')) });
    // The second has semicolons, in Windows-1252.
    for (const format of ['xlsx', 'csv:Text - txt - csv (StarCalc):59,34,1']) {
      const { fleet, remarks } = read(convert('list.fods', format));
      expect(fleet).toMatchObject({
        nation: 'france',
        ships: [{ name: 'Sirène', points: 36 }, ...Array(3).fill({ name: 'Dragão', points: 20 })],
      });
      expect(fleetCost(fleet)).toBe(390);
      expect(remarks.filter(({ code }) => /total|encoding/.test(code))).toEqual([]);
    }
    expect(read(convert('export.csv', 'xlsx', '--infilter=CSV:44,34,76')).fleet).toEqual(exported);
  },
  240_000,
);

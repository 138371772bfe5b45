import { expect, test } from 'vitest';
import { fleetsOf, read, refusal, warnings } from '../../../test/support/fleets.js';
import { cellsOf, workbookOf } from '../../../test/support/workbooks.js';
import { SHIP_CLASSES } from '../../rules/classes.js';

const PETREL = cellsOf('Name,Class\nPetrel,Brig');

test('a cell merged down several rows holds for each', () => {
  const rows = cellsOf('Name,Class,Crew\nPetrel,Brig,Veteran\nTern,,\nGull,Sloop,');
  expect(read(workbookOf({ Sheet1: rows }, ['B2:B3', 'C2:C3'])).fleet.ships).toMatchObject([
    { class: 'brig', crew: 'veteran' },
    { class: 'brig', crew: 'veteran' },
    { class: 'sloop', crew: 'regular' },
  ]);
});

test('text may be inline, in runs or a formula’s, and a sum loses its binary dust', () => {
  const text = (value: string) => `<c t="inlineStr"><is>${value}</is></c>`;
  const header = ['Name', 'Class', 'Cost', 'Notes'].map((heading) => text(`<t>${heading}</t>`)).join('');
  const cells = `${text('<r><t>Trita\u0303o </t></r><r><t>&amp; Co</t></r><rPh><t>x</t></rPh>')}<c t="str"><v>Brig</v></c><c><v>80.099999999999994</v></c>${text('<t>a_x000D_\nb</t>')}`;
  expect(read(workbookOf({ Sheet1: `<row>${header}</row><row>${cells}</row>` })).fleet.ships).toMatchObject([
    { name: 'Tritão & Co', class: 'brig', cost: 80.1, notes: ['a', 'b'] },
  ]);
});

test('a table may stand anywhere, among any number of formatted cells', () => {
  const rows = [[], ...PETREL.map((row) => ['', '', ...row]), ...Array(12_000).fill(Array(20).fill(''))];
  expect(read(workbookOf({ Sheet1: rows }))).toMatchObject({
    fleet: { name: '', ships: [{ name: 'Petrel' }] },
    remarks: [],
  });
});

test('each sheet of ships is a fleet; hidden sheets, notes and price lists are not', () => {
  const prices = [['Class', 'Cost'], ...SHIP_CLASSES.map(({ name, cost }) => [name, cost])];
  const book = workbookOf({
    Notes: [['For Tuesday']],
    Spain: PETREL,
    '.Old': PETREL,
    Reserve: PETREL,
    Prices: prices,
  });
  expect(fleetsOf(book).fleets).toMatchObject([
    { name: 'Spain', nation: 'spain' },
    { name: 'Reserve', nation: '' },
  ]);
  expect(warnings(book).join()).toContain('“Prices” looks like a list of prices');
});

test('a fault is placed by its sheet and its row', () => {
  expect(refusal(workbookOf({ Van: PETREL, Rear: [[], ...cellsOf('Name,Class\nTern,Brgi')] }))).toMatch(
    /^line 3, Rear, Class: unknown class/,
  );
});

test('a workbook with no ships, a damaged one and an old one each say what to do', () => {
  expect(refusal(workbookOf({ Sheet1: [['Milk', 2]] }))).toMatch(/no sheet of this workbook lists ships/);
  expect(refusal(workbookOf({ Sheet1: '<row>' }))).toMatch(/^the workbook is damaged/);
  expect(refusal(workbookOf({ Sheet1: PETREL }).slice(0, -200))).toMatch(/damaged/);
  expect(refusal(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0))).toMatch(/save the sheet as .xlsx or CSV/);
});

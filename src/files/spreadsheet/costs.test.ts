import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fleetsOf, read, refusal, warnings } from '../../../test/support/fleets.js';
import { cellsOf, workbookOf } from '../../../test/support/workbooks.js';
import { SHIP_CLASSES } from '../../rules/classes.js';
import { fleetCost } from '../../rules/fleet-cost.js';

const sample = (name: string) => readFileSync(`test/fixtures/sheets/${name}.csv`, 'utf8');
const cost = (input) => fleetCost(read(input).fleet);
const codes = (input) => read(input).remarks.map(({ code }) => code);

describe.each([
  ['CSV', (text: string) => text],
  ['a workbook', (text: string) => workbookOf({ Sheet1: cellsOf(text) })],
])('in %s', (_, saved) => {
  test('points beside a total are the cost of one ship', () => {
    const { fleet } = read(saved(sample('points-and-total')));
    expect(fleet.ships.map((ship) => [ship.points, ship.cost])).toEqual([
      [20, 80],
      [20, 80],
      [20, 80],
      [36, 150],
      [36, 150],
    ]);
    expect(codes(saved(sample('points-and-total')))).toEqual(['cost-column']);
  });

  test.each([
    ['a cost that is the whole row’s', sample('quantity-line-total'), 240],
    ['the same with no total', 'Qty,Class,Cost\n3,Brig,240\n1,Sloop,60', 300],
    ['a cost for each', 'Qty,Class,Cost\n3,Brig,80\nTotal,,240', 240],
    ['a total for each ship', 'Class,Hull,Upgrades,Total,Qty\nBrig,80,30,110,2', 220],
    ['points for each and a cost for all', 'Class,Qty,Points,Cost\nBrig,3,80,240', 240],
    ['points for the whole row', 'Classe;Qtd;Pontos\nBrigue;3;240', 240],
    ['ship points and a total', 'Class,Qty,Points,Total\nBrig,3,20,240', 240],
    ['two columns of cost', 'Class,No.,Cost (each),Cost (all)\nBrig,3,80,240\nSloop,2,60,120', 360],
    [
      'headings that are not known',
      'Class,Units owned,Per hull,Altogether\nBrig,3,80,240\nSloop,2,60,120',
      360,
    ],
    ['the upgrades’ cost apart', sample('upgrade-cost-column'), 320],
    ['the same with no total', 'Class,Cost,Upgrades,Upgrade cost\n5th Rate,150,Sturdy,60', 210],
    ['the same, already in the cost', 'Class,Cost,Upgrades,Upgrade cost\n5th Rate,210,Sturdy,60', 210],
    ['the crew’s cost apart', 'Class,Base,Crew,Crew cost,Upgrades\nBrig,80,Veteran,16,Lucky', 126],
    [
      'a cost after each upgrade',
      'Class,Cost,Upgrade,Cost,Upgrade,Cost\n5th Rate,150,Sturdy,40,Lucky,30',
      220,
    ],
    ['a hull’s cost and the fleet’s total', 'Class,Points,Upgrades\n5th Rate,150,Sturdy\nTotal,210,', 210],
    ['a priced upgrade', 'Class,Upgrades\n5th Rate,Sturdy (40) + Lucky', 220],
    ['a priced upgrade beside the hull', 'Class,Cost,Upgrades\n5th Rate,150,Sturdy +60', 210],
    ['an admiral', sample('admiral-row'), 320],
    [
      'upgrades in rows of their own',
      'Name,Class,Cost\nPetrel,5th Rate,150\nSturdy,,60\n,Lucky,30\nTotal,,240',
      240,
    ],
    ['the same, already in her cost', 'Name,Class,Cost\nPetrel,5th Rate,210\nSturdy,,60\nTotal,,210', 210],
    [
      'subtotals',
      'Name,Class,Cost\nVan,,\nA,Brig,80\nSubtotal,,80\nRear,,\nB,Sloop,60\nRear total,,60\nTOTAL,,140',
      140,
    ],
    ['a sum on each heading', 'Name,Class,Cost\nVan,,140\nA,Brig,80\nB,Sloop,60\nTotal,,140', 140],
    ['classes that are not taken', 'Class,Qty,Points,Total\nBrig,2,80,160\nSloop,,60,0\nCutter,0,50,0', 160],
    ['a quantity in the class', 'Class,Cost\n3x Brig,240\nSloop x2,120', 360],
    ['a quantity with no header', '3,Brig\n2,Sloop', 360],
    ['a total that counts the ships', 'Name,Class\nA,Brig\nB,Brig\nTotal,2', 160],
    ['figures with exponents', 'Class,Qty,Cost,Total\nBrig,3e+00,8.0E+01,240', 240],
    [
      'numbered costs of upgrades',
      'Classe;Melhoria 1;Custo 1;Melhoria 2;Custo 2\n5th;Sturdy;40;Lucky;30',
      220,
    ],
    ['quantities with a sign', 'Class,Qty,Cost\nBrig,x3,80\nSloop,2×,60', 360],
    ['a note at its foot', 'Name,Class\nA,Brig\nPainted by: Rui,', 80],
    ['thousands in a total', 'Class;Qty;Cost;Total\n1st Rate;3;450;1.350\nTotal;;;1 350', 1350],
  ])('a sheet with %s comes to its own total', (_, text, total) => {
    expect(cost(saved(text))).toBe(total);
    expect(codes(saved(text)).filter((code) => /total|unpaid/.test(code))).toEqual([]);
  });

  test.each([
    'Class,Qty,Points,Total\nBrig,3,80,240\nTotal,,,250',
    'Class,Qty\nBrig,3\nTotal: 250 pts,',
    'Class,Qty,Cost\nBrig,3,80\n,,250',
    'Total: 250\nClass,Qty\nBrig,3',
    'Class,Qty,Cost,Total\nBrig,3,80,250',
  ])('a total that does not agree is a warning with both figures (%#)', (text) => {
    expect(cost(saved(text))).toBe(240);
    expect(warnings(saved(text)).join()).toMatch(/a total of 250 pts, but its costs add up to 240/);
  });
});

test('a row of one ship is held to its total too', () => {
  expect(warnings('Name,Class,Cost,Total\nTern,Brig,80,90').join()).toMatch(
    /Tern: .* total of 90 pts, .* add up to 80/,
  );
});

test('upgrades that the sheet does not pay for are told', () => {
  const text = 'Name,Class,Upgrades,Cost\nPetrel,5th Rate,Sturdy,150';
  expect(cost(text)).toBe(150);
  expect(warnings(text)).toEqual([expect.stringMatching(/^Petrel costs 150 .* 210/)]);
});

test('a limit is read above the table or under it', () => {
  for (const text of ['Limit: 500\nClass,Cost\nBrig,80', 'Class,Cost\nBrig,80\nLimit,500\nRemaining,420'])
    expect(read(text).fleet).toMatchObject({ name: '', limit: 500, extraCost: 0, ships: [{ cost: 80 }] });
});

test('a figure that is no number is refused with its line and column', () => {
  expect(refusal('Class,Qty,Total\nBrig,3,240\nBrig,1,#REF!\nBrig,1,80')).toMatch(
    /^line 3, Total: expected a finite number/,
  );
  expect(refusal('Class,Qty\nBrig,some')).toMatch(/^line 2, Qty: /);
});

test('the player’s meaning for a column holds, and is no guess', () => {
  const { fleets, remarks } = fleetsOf('Class,Points,Captain\nBrig,80,Silva', [
    undefined,
    'points',
    'ignored',
  ]);
  expect(fleets[0].ships).toMatchObject([{ points: 80, cost: 80, notes: [] }]);
  expect(remarks).toEqual([]);
});

test('any list of quantities and costs comes to its total, whatever its columns are called and however they stand', () => {
  const rows = fc.array(fc.tuple(fc.constantFrom(...SHIP_CLASSES), fc.integer({ min: 1, max: 6 })), {
    minLength: 1,
    maxLength: 5,
  });
  const layouts = fc.constantFrom(
    ['Points', 'Total'],
    ['Cost', 'Total'],
    ['Pts', 'Cost'],
    ['Cost', ''],
    ['', 'Cost'],
    ['', 'Points'],
    ['Pontos', ''],
    ['', 'Total'],
  );
  fc.assert(
    fc.property(
      rows,
      layouts,
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      (list, [each, all], order) => {
        const total = list.reduce((sum, [{ cost }, count]) => sum + cost * count, 0);
        const table = [
          ['Class', 'Qty', each, all],
          ...list.map(([{ name, cost }, count]) => [name, count, each && cost, all && cost * count]),
          ['Total', '', all ? '' : total, all && total],
        ];
        const { fleet, remarks } = read(table.map((row) => order.map((at) => row[at]).join()).join('\n'));
        expect(fleet.ships.map((ship) => [ship.points, ship.cost])).toEqual(
          list.flatMap(([{ points, cost }, count]) => Array(count).fill([points, cost])),
        );
        expect(remarks.filter(({ code }) => code.includes('total'))).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
});

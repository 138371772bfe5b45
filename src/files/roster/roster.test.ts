import { readFileSync } from 'node:fs';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { read, refusal } from '../../../test/support/fleets.js';
import {
  asJson,
  asXml,
  asZip,
  choice,
  profile,
  roster,
  unit,
  type Node,
} from '../../../test/support/rosters.js';
import { fleetCost } from '../../rules/fleet-cost.js';
import { fleetShipData } from '../fleet/ship.js';
import { joined } from '../inflate.js';

/** Reads a list in all three formats, which must agree. */
function reading(list: Node) {
  const found = read(asXml(list));
  expect(read(asJson(list))).toEqual(found);
  expect(read(asZip(list))).toEqual(found);
  return { ...found, ships: found.fleet.ships.map(fleetShipData), cost: fleetCost(found.fleet) };
}

const shipOf = (selection: Node) => reading(roster([selection])).ships[0];
const brigWith = (figures: Parameters<typeof profile>[1]) =>
  unit('Brig', 80, { profiles: [profile('Brig', figures)] });
const rule = (name: string, description = '', hidden = false) => ({ name, description, hidden });

describe('a ship', () => {
  test('keeps the list’s figures, with upgrades counted once and at the list’s price', () => {
    const profiles = [profile('Brig - More Carronades', { Broadsides: '2H-1C', 'Ship Points': 40 })];
    const chosen = [
      choice('More Carronades', '30.0'),
      choice('Sturdy', 30),
      choice("Ship's Surgeon"),
      choice('Inexperienced Crew', -30, { type: 'model', rules: [rule('Inexperienced Crew')] }),
    ];
    expect(shipOf(unit('Brig', 80, { profiles, customName: '1805' }, ...chosen))).toMatchObject({
      name: '1805',
      class: 'brig',
      broadside: '2H-1C',
      points: 40,
      crew: 'inexperienced',
      upgrades: ['moreCarronades', 'sturdy', 'shipsSurgeon'],
      hullCost: 80,
      cost: 110,
      notes: [],
    });
  });

  test('has the profile that is not hidden, or that names her upgrades', () => {
    const [plain, armed] = [profile('Brig'), profile('Brig- More Carronades', { Broadsides: '2H-1C' })];
    expect(shipOf(unit('Brig', 80, { profiles: [{ ...armed, hidden: true }, plain] }))).toMatchObject({
      broadside: '2H',
      notes: [],
    });
    expect(shipOf(unit('Brig', 80, { profiles: [armed, plain] }))).toMatchObject({
      broadside: '2H',
      notes: [],
    });
    expect(
      shipOf(unit('Brig', 80, { profiles: [plain, armed] }, choice('More Carronades', 50))),
    ).toMatchObject({ broadside: '2H-1C' });
  });

  test('that is famous has her crew as a rule, and keeps her powers and her admiral as reminders', () => {
    const rules = [
      rule('Veteran Crew'),
      rule('Golden Hind (Rule 1)', 'Never\n  strikes.'),
      rule('Not in this book', '', true),
    ];
    const admiral = choice('Admiral Pinto', 50, {
      type: 'model',
      rules: [rule('Admiral Pinto', 'Friends re-roll.')],
    });
    const selections = [choice('Golden Hind', 200, { type: 'model' }), admiral, choice('Shallow Draft', 10)];
    expect(
      shipOf(unit('Golden Hind', 0, { rules, selections, customName: 'Corça', customNotes: 'Repaint' })),
    ).toMatchObject({
      name: 'Corça',
      class: null,
      type: 'Golden Hind',
      crew: 'veteran',
      hullCost: 200,
      cost: 260,
      notes: ['Golden Hind (Rule 1): Never strikes.', 'Repaint', 'Admiral Pinto [50 pts]: Friends re-roll.'],
      abilities: ['shallow-draft'],
    });
  });

  test('may have her profile on her hull, beside her crew', () => {
    const selections = [
      choice('Brig', 80, { type: 'model', profiles: [profile('Brig')] }),
      choice('Veteran Crew', 20),
    ];
    const { ships } = reading(roster([{ name: 'Brig', type: 'unit', customName: 'Lebre', selections }]));
    expect(ships).toMatchObject([{ name: 'Lebre', crew: 'veteran', cost: 100 }]);
  });

  test('takes her kind and rig from her class or her rules', () => {
    expect(shipOf(unit('Merchant (Small)', 40, { rules: [rule('Inexperienced Crew')] }))).toMatchObject({
      kind: 'merchant',
      crew: 'inexperienced',
    });
    expect(shipOf(unit('Cutter (Large)', 0, { selections: [choice('Cutter', 50)] }))).toMatchObject({
      class: 'cutter',
      rig: 'fore-and-aft',
      notes: [],
    });
    expect(shipOf(unit('Felucca', 30, { rules: [rule('Fore-and-aft rigged sails')] }))).toMatchObject({
      rig: 'fore-and-aft',
      notes: [],
    });
  });

  test('that is a fort has guns for any face, or a broadside', () => {
    const fort = (name: string, Broadsides: string, Guns: string) =>
      shipOf(
        unit(name, 50, {
          profiles: [
            profile(
              name,
              { Size: 'M', Broadsides, Guns, 'Structure Points': 20, 'Break Value': 7 },
              { typeName: 'Fortifications' },
            ),
          ],
        }),
      );
    expect(fort('Redoubt', '-', '2H-1M')).toMatchObject({
      kind: 'fort',
      knots: 0,
      broadside: '-',
      guns: { any: '2H-1M' },
      rig: 'none',
    });
    expect(fort('Floating Battery', '1H-1L', '-')).toMatchObject({
      kind: 'fort',
      broadside: '1H-1L',
      bow: '-',
    });
    expect(fort('Hulk', '1H', '2L')).toMatchObject({ broadside: '1H', notes: ['Guns: 2L'] });
  });

  test.each([
    [{ 'Turn Angle': 'N/A' }, { turn: 'free' }],
    [{ 'Turn Angle': 'yellow ' }, { turn: 'yellow' }],
    [{ 'Turn Angle': '60°' }, { turn: 60 }],
    [
      { Bow: '2R', Stern: '' },
      { bow: '2R', stern: '-' },
    ],
    [{ Broadsides: '1c, 2 h' }, { broadside: '2H-1C' }],
    [
      { 'Rate of Knots': '4"', 'Break Value': '-' },
      { knots: 4, break: 0 },
    ],
  ])('reads %j', (figures, ship) => {
    expect(reading(roster([brigWith(figures)]))).toMatchObject({
      ships: [{ ...ship, notes: [] }],
      remarks: [],
    });
  });

  test.each([
    ['Broadsides', '2H-1X', { broadside: '2H' }],
    ['Broadsides', '2H-1L-1H (or 1M)', { broadside: '3H-1L' }],
    ['Ship Points', '24*', { points: 24 }],
    ['Turn Angle', 'Green', { turn: 'red' }],
    ['Oars', '3', {}],
  ])('says so when %s is %s, and keeps it on her card', (figure, found, ship) => {
    expect(reading(roster([brigWith({ [figure]: found })]))).toMatchObject({
      ships: [{ ...ship, notes: [`${figure}: ${found}`] }],
      remarks: [{ code: 'odd-figure', ship: 'Brig', figure, found }],
    });
  });

  test('says so when a figure, or her whole profile, is missing', () => {
    expect(
      reading(roster([brigWith({ 'Break Value': undefined }), unit('Sloop', 60, { profiles: [] })])),
    ).toMatchObject({
      ships: [{ break: 7 }, { points: 16, cost: 60 }],
      remarks: [
        { code: 'missing-figure', figure: 'Break Value' },
        { code: 'class-figures', ship: 'Sloop' },
      ],
    });
  });

  test('with no usable size, points or cost is refused by name', () => {
    expect(refusal(asXml(roster([brigWith({ 'Ship Points': 'many' })])))).toMatch(
      /^Brig.Ship Points: .*"many"/,
    );
    expect(refusal(asXml(roster([brigWith({ Size: 'Huge' })])))).toMatch(/^Brig.Size: .*"Huge"/);
    expect(refusal(asXml(roster([brigWith({ Bow: '101H' })])))).toMatch(/^Brig.Bow: .*100 dice/);
    expect(refusal(asXml(roster([choice('Pilot', 'ten')])))).toMatch(/^Pilot.costs: .*"ten"/);
  });
});

describe('a list', () => {
  test('has as many ships as `number` says, and never multiplies a cost', () => {
    const { ships, cost } = reading(
      roster([unit('Brig', 250, { number: 3 }, choice('Lucky', 90, { number: 3 }))]),
    );
    expect([ships.map((ship) => ship.cost), cost, ships[2]?.notes]).toEqual([[114, 113, 113], 340, []]);
    expect(refusal(asXml(roster([unit('Brig', 80, { number: 1e9 })])))).toMatch(/1000 ships/);
  });

  test('may have several ships in one selection, or a tender under a ship', () => {
    const boats = ['Um', 'Dois'].map((customName) =>
      unit('Gunboat Squadron', 30, { type: 'model', customName }),
    );
    const flotilla = choice('Flotilla', 5, {
      type: 'unit',
      selections: [...boats, choice('Veteran Crew', 20)],
    });
    const { ships, cost } = reading(roster([flotilla, unit('Brig', 80, {}, unit('Schooner', 40))]));
    expect(ships.map(({ name, crew, cost }) => [name, crew, cost])).toEqual([
      ['Um', 'veteran', 30],
      ['Dois', 'veteran', 30],
      ['Brig', 'regular', 80],
      ['Schooner', 'regular', 40],
    ]);
    expect(cost).toBe(205);
  });

  test('has the nations of its forces, however they nest', () => {
    const allies = [
      {
        catalogueName: 'Swedish Navy',
        selections: [unit('Brig', 80)],
        forces: [{ catalogueName: 'United States of America', selections: [unit('Brig', 80)] }],
      },
    ];
    const { fleet, ships } = reading(
      roster([unit('Brig', 80)], { catalogueName: 'Great Britain', forces: allies }),
    );
    expect([fleet.nation, ...ships.map(({ nation }) => nation)]).toEqual(['britain', '', 'sweden', 'usa']);
  });

  test('keeps what belongs to no ship, with its cost, and its limit', () => {
    const national = choice('National Special Rules', 0, {
      selections: [choice('Famous Ships and Special Characters Only')],
    });
    const list = roster(
      [national, choice('Spymaster', 25)],
      { rules: [rule('Fog', 'Short sight.')] },
      { costLimits: [{ value: '500.0' }] },
    );
    expect(reading(list).fleet).toMatchObject({
      limit: 500,
      extraCost: 25,
      nationalRules: false,
      ships: [],
      notes: ['Fog: Short sight.', 'Famous Ships and Special Characters Only', 'Spymaster [25 pts]'],
    });
    expect(reading(roster([], {}, { costLimits: [{ value: -1 }] })).fleet.limit).toBeNull();
  });

  test('whose total is not the sum of its costs says so', () => {
    expect(reading(roster([unit('Brig', 80)], {}, { costs: [{ value: 90 }] })).remarks).toEqual([
      { code: 'total', stated: 90, summed: 80 },
    ]);
  });

  test('for another game is refused by that game’s name', () => {
    const other = roster([unit('Brig', 80)], {}, { gameSystemId: 7, gameSystemName: 'Moles & Trenches' });
    for (const file of [asXml(other), asJson(other), asZip(other)])
      expect(refusal(file)).toMatch(/another game, Moles & Trenches,/);
  });
});

describe('the file', () => {
  const xml = readFileSync('test/fixtures/fleets/tejo.ros', 'utf8');
  const tejo = read(xml);

  test('may be in any encoding, or have blank lines on top', () => {
    for (const bytes of [
      Buffer.from(`\ufeff${xml}`, 'utf16le'),
      Buffer.from(xml, 'latin1'),
      Buffer.from(`\r\n${xml}\r\n`),
    ])
      expect(read(bytes)).toEqual(tejo);
  });

  test('may be a zip with data descriptors, or with clutter', () => {
    const parts: Uint8Array[] = [];
    const zip = new Zip((_, part) => parts.push(part));
    const file = new ZipDeflate('any name');
    zip.add(file);
    file.push(strToU8(xml), true);
    zip.end();
    expect(read(joined(parts))).toEqual(tejo);
    expect(read(zipSync({ lists: { a: strToU8(xml) }, '__MACOSX/._a': strToU8('x') }))).toEqual(tejo);
  });

  test('is refused if it is cut short or one figure is damaged', () => {
    expect(refusal(xml.slice(0, xml.indexOf('<selection id="s00fb0"')))).toMatch(
      /^line 2: the XML is damaged/,
    );
    const stored = Buffer.from(zipSync({ a: strToU8(xml) }, { level: 0 }));
    expect(refusal(stored.subarray(0, 3000))).toMatch(/zip is damaged/);
    stored.write('7', stored.indexOf('>96<') + 1);
    expect(refusal(stored)).toMatch(/zip is damaged/);
  });

  test('is refused if it holds no list, or several', () => {
    expect(refusal(zipSync({}))).toMatch(/zip is empty/);
    expect(refusal(zipSync({ 'a.ros': strToU8(xml), 'b.ros': strToU8(xml) }))).toMatch(/several files/);
  });

  test('cannot hide its depth behind text', () => {
    expect(refusal(`<roster>${'<a>/>'.repeat(100_000)}`)).toMatch(/nesting/);
    expect(refusal(`<roster>${'<a>/>'.repeat(100)}${'</a>'.repeat(100)}</roster>`)).toMatch(/nesting/);
  });
});

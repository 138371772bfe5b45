import { describe, expect, test } from 'vitest';
import { read, refusal } from '../../../test/support/fleets.js';
import { makeFleetShip } from '../../rules/fleet-ship.js';
import { EMPTY_FLEET } from '../../rules/fleet.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { sheetWords } from '../../text/fleet/spreadsheet.js';
import { fleetShipData } from '../fleet/ship.js';
import { rowsOf } from './csv.js';
import { writeSheet } from './write.js';

const { rules } = DEFAULT_RULESET;
const ships = (text: string) => read(text).fleet.ships.map(fleetShipData);
const PAIR = [
  makeFleetShip(rules, { name: 'Tritão', class: '5th-rate' }),
  makeFleetShip(rules, { name: 'D’Ouro', class: 'brig' }),
];

describe('a sheet of names and classes', () => {
  test.each([
    ['with commas', 'Name,Class\nTritão,5th Rate\nD’Ouro,Brig\n'],
    ['in Portuguese', 'NOME;CLASSE\r\nTritão;Fragata de 5.ª classe\r\nD’Ouro;brigue\r\n'],
    ['with tabs, the other way round', 'type\tship\n5ª classe\tTritão\nBRIG\tD’Ouro'],
    ['with a sep= line', 'sep=;\nName;Class\nTritão;5th-rate\nD’Ouro;Brig'],
    [
      'with a title and empty rows',
      'Ships, 1805;;\n;;\n;Name;Class\n\n;Tritão;5th Rate\n;;\n;D’Ouro;Brig\n;;\n',
    ],
    [
      'with numbered rows, a repeated header and a total',
      '#,Name,Class\n1,Tritão,5th Rate\n#,Name,Class\n2,D’Ouro,Brig\n,Total,',
    ],
    ['with a line under the header', 'Name,Class\n---,---\nTritão,5th Rate\nD’Ouro,Brig'],
    ['in a code fence', '```csv\nName,Class\nTritão,5th Rate\nD’Ouro,Brig\n```'],
    ['with no header', 'Tritão;5th Rate\nD’Ouro;Brigue'],
    ['with spaces and quotes', '"Name", "Class"\n "Tritão" , "5th Rate"\nD’Ouro , Brig '],
  ])('is read %s', (_, text) => expect(read(text).fleet.ships).toEqual(PAIR));

  test('is read in UTF-16 and Windows-1252', () => {
    const text = 'Nome\tClasse\r\nTritão\t5th Rate\r\nD’Ouro\tBrigue\r\n';
    expect(read(Buffer.from(`\ufeff${text}`, 'utf16le')).fleet.ships).toEqual(PAIR);
    expect(read(Buffer.from(text.replace('’', '\x92'), 'latin1')).fleet.ships).toEqual(PAIR);
  });

  test.each([
    ['England', 'britain'],
    ['Britânica', 'britain'],
    ['Francês', 'france'],
    ['espanhola', 'spain'],
    ['Americano', 'usa'],
    ['Portuguesa', 'portugal'],
  ])('may give the nationality %s', (word, nation) => {
    expect(read(`Nome;Classe;Nacionalidade\nA;Brigue;${word}`).fleet.nation).toBe(nation);
  });

  test.each(['6"', '"6"""', '6″'])('may give knots in inches, as %s', (cell) => {
    expect(read(`Name,Class,Knots\nA,Brig,${cell}`).fleet.ships[0].knots).toBe(6);
  });

  test('may end in a million empty rows', () => {
    expect(ships(`Name;Class\nA;Brig\n${';\n'.repeat(1_000_000)}`)).toHaveLength(1);
  });

  test('takes the fleet’s name from its title, and its nation from its ships', () => {
    const { fleet } = read('Esquadra\nMaio de 1805\nNome;Classe;País\nA;Brigue;França\nB;Brigue;France');
    expect(fleet).toMatchObject({
      name: 'Esquadra',
      notes: ['Maio de 1805'],
      nation: 'france',
      ships: [{ nation: '' }, { nation: '' }],
    });
  });
});

describe('a row', () => {
  test('adds upgrades to a class, but not to figures that it gives', () => {
    const text =
      'Name;Class;Crew;Upgrades;Ship points;Knots\nA;Brig;Veteran crew;Sturdy + Mais Caronadas;;\nB;Brig;;Sturdy;40;4,5';
    expect(ships(text)).toMatchObject([
      { points: 40, broadside: '2H-1C', crew: 'veteran', cost: 230 },
      { points: 40, knots: 4.5 },
    ]);
  });

  test('may be a ship of one’s own, a fort, or several alike', () => {
    const text =
      'Name,Class,Size,Points,Bow,Guns,Qty\nA,Rocket barge,S,18,2R,1L,\nB,Martello Tower,,,-,2H,\nC,Large Merchant,,,,,2';
    expect(ships(text)).toMatchObject([
      { class: null, type: 'Rocket barge', points: 18, bow: '2R', broadside: '1L' },
      { guns: { any: '2H' } },
      { class: 'merchant-large' },
      { class: 'merchant-large' },
    ]);
  });

  test('keeps what is not understood as notes', () => {
    expect(
      ships('Name,Class,Type,Guns,Upgrades,Captain\nA,Brig,Packet,18,"Lucky, Copper Bottom",Silva'),
    ).toMatchObject([
      { upgrades: ['lucky'], notes: ['Guns: 18', 'Copper Bottom', 'Type: Packet', 'Captain: Silva'] },
    ]);
  });

  test('says which line became the fleet’s name, and which columns are not known', () => {
    expect(read('Club\n#,Name,Class,Crwe,Spare\n1,A,Brig,Veteran,').remarks).toEqual([
      { code: 'title', title: 'Club' },
      { code: 'other-column', column: 'Crwe' },
    ]);
  });

  test('has bare points read as her cost where they are one, and says so', () => {
    expect(read('Name,Class,Points\nA,5th Rate,150\nB,Brig,90')).toMatchObject({
      fleet: {
        ships: [
          { points: 36, cost: 150 },
          { points: 20, cost: 90 },
        ],
      },
      remarks: [{ code: 'cost-column', column: 'Points' }],
    });
    expect(read('Name,Class,Points\nA,5th Rate,40')).toMatchObject({
      fleet: { ships: [{ points: 40, cost: 150 }] },
      remarks: [],
    });
  });

  test.each([
    [
      'Title\n\nNome;Classe\nA;Brigue\nB;Brigeu',
      /^line 5, Classe: unknown class "Brigeu"; did you mean "Brig"/,
    ],
    ['Name,Class,Notes\nA,Brig,"two\nlines"\nB,,', /^line 4: this row is no ship/],
    ['Name;Class;Cost\nA;Brig;1.200', /^line 2, Cost: "1.200" could be thousands/],
    ['Name,Class,Broadside\nA,Brig,2X', /^line 2, Broadside: expected guns/],
    ['Name,Class\nA,Brig,Veteran', /^line 2: this row has more cells/],
    ['Name,Class\n"A,Brig\nB,Brig', /^line 2: a quote/],
    ['Name,Class,Class\nA,Brig,Sloop', /^line 1: the column "Class" is there twice/],
    ['A,Brgi\nB,Brig', /^line 1: unknown class "Brgi"/],
    [`Name,Class\n${'A,Brig\n'.repeat(1001)}`, /^line 1002: .*1000 ships/],
  ])('is refused with its line and its cause (%#)', (text, says) => expect(refusal(text)).toMatch(says));
});

test.each(['=SUM(A1)', '+1', '-', '@home', "'=1", "'t Hert", '="x"', 'a;=1,=2'])(
  'the name %s is exported as text, and reads back as typed',
  (name) => {
    const fleet = {
      ...EMPTY_FLEET,
      name,
      notes: [name],
      ships: [makeFleetShip(rules, { name, class: 'brig', notes: [name] })],
    };
    for (const language of ['en', 'pt'] as const) {
      const text = writeSheet(fleet, sheetWords(language));
      expect(text.replace(/"[^"=+@-](?:[^"]|"")*"/g, '')).not.toMatch(/(?:^|[,;])"?[=+@-]/m);
      expect(rowsOf(text.replaceAll('\r', ''), sheetWords(language).delimiter)).toHaveLength(2);
      expect(read(text).fleet).toEqual(fleet);
    }
  },
);

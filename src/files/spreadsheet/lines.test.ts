import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fleetsOf, read, refusal, warnings } from '../../../test/support/fleets.js';

const sample = (name: string) => readFileSync(`test/fixtures/sheets/${name}.csv`);
const listed = (input, key) => read(input).fleet.ships.map((ship) => ship[key]);

describe('upgrades', () => {
  test.each([
    ['in numbered columns', sample('numbered-upgrade-columns')],
    [
      'in Portuguese',
      'Nome;Classe;1.º Melhoramento;Melhoramento 2\nPetrel;5.ª classe;Casco Robusto;Artilharia Reforçada',
    ],
    ['under one heading twice', 'Name,Class,Upgrade,Upgrade\nPetrel,5th Rate,Sturdy,Over Gunned'],
    ['numbered in a cell', 'Name,Class,Upgrades\nPetrel,5th Rate,1. Sturdy 2. Over Gunned'],
    ['priced', 'Name,Class,Upgrades\nPetrel,5th Rate,"Sturdy - 60 pts, Over Gunned [100]"'],
    ['ticked', 'Name,Class,Sturdy (60),Over Gunned,Lucky\nPetrel,5th Rate,x,yes,FALSE'],
    ['in rows under their ship', 'Name,Class,Upgrades\nPetrel,5th Rate,Sturdy\n,,Over Gunned'],
    ['under an unknown heading', 'Name,Class,Kit\nPetrel,5th Rate,Sturdy + Over Gunned'],
  ])('are played when they are %s', (_, input) => {
    expect(read(input).fleet.ships).toMatchObject([
      { upgrades: ['sturdy', 'overGunned'], points: 56, cost: 310, notes: [] },
    ]);
  });

  test('are played with a price in brackets', () => {
    expect(read(sample('upgrade-with-price')).fleet.ships).toMatchObject([
      { points: 56, cost: 210, notes: [] },
    ]);
  });
});

describe('grouped rows', () => {
  test('take the nation of the row above, and say so', () => {
    expect(listed(sample('merged-nation-cells'), 'nation')).toEqual([
      'britain',
      'britain',
      'france',
      'france',
    ]);
    expect(warnings(sample('merged-nation-cells'))).toEqual([expect.stringContaining('“Nation”')]);
  });

  test.each([
    'Class,Name\nBrig,Petrel\n,Tern\nSloop,Gull',
    'Name,Crew\nBrigs,\nPetrel,\nTern,Veteran\nSloops,\nGull,',
    'Name,Class\nBrigs,\nPetrel,Brig\nTern,Brig\nSloops,\nGull,Sloop',
  ])('may share a class (%#)', (text) => {
    expect(listed(text, 'name')).toEqual(['Petrel', 'Tern', 'Gull']);
    expect(listed(text, 'class')).toEqual(['brig', 'brig', 'sloop']);
    expect(warnings(text)).not.toEqual([]);
  });

  test('keep their heading as a reminder', () => {
    expect(read(sample('subheading-rows')).fleet.ships).toMatchObject([
      { name: 'Petrel', class: 'brig', notes: ['Van'] },
      { name: 'Tern', class: 'brig', notes: ['Rear'] },
    ]);
    expect(warnings(sample('subheading-rows'))).toHaveLength(2);
  });

  test('give an admiral to the ship above, and keep any other cost for the fleet', () => {
    expect(read(sample('admiral-row')).fleet.ships).toMatchObject([{ cost: 320, abilities: ['nelson'] }]);
    expect(warnings(sample('admiral-row'))).toEqual([expect.stringMatching(/“Admiral Nelson” .* Petrel/)]);
    expect(read('Name,Class,Cost\nPetrel,Brig,80\nAdmiral Pinto,,60').fleet).toMatchObject({
      ships: [{ cost: 80 }],
      extraCost: 60,
      notes: ['Admiral Pinto (60 pts)'],
    });
  });

  test('do not hide a misspelt class as a heading', () => {
    expect(refusal('Class,Qty\nBrigeu,\nSloop,2')).toMatch(/^line 2, Class: unknown class/);
  });

  test.each([
    'Name,Class,Guns,,\n,,Bow,Broadside,Stern\nA,Brig,1L,2L,-',
    'Name,Class,Bow,Broadside\n,,(dice),(dice)\nA,Brig,1L,2L',
  ])('may have a header of two rows (%#)', (text) =>
    expect(read(text).fleet.ships).toMatchObject([{ guns: { bow: { light: 1 }, broadside: { light: 2 } } }]),
  );
});

describe.each([
  ['in a column', sample('two-fleets-one-sheet'), ['North', 'South']],
  ['one under another', sample('two-sides-stacked'), ['Britain', 'France']],
  [
    'each with its total',
    'Britain,,\nName,Class,Cost\nPetrel,Brig,80\nTotal,,80\nFrance,,\nClass,Name,Cost\nBrig,Mouette,80\nTotal,,80\nGrand total,,160',
    ['Britain', 'France'],
  ],
  [
    'under one header',
    'Nome;Classe\nEsquadra britânica;\nPetrel;Brigue\nEsquadra francesa;\nMouette;Brigue',
    ['Esquadra britânica', 'Esquadra francesa'],
  ],
  [
    'side by side',
    'Royal Navy,,,France,\nName,Class,,Name,Class\nPetrel,Brig,,Mouette,Brig',
    ['Royal Navy', 'France'],
  ],
])('two fleets %s', (_, input, names) => {
  test('are two on the page', () => {
    expect(fleetsOf(input).fleets).toMatchObject([
      { name: names[0], nation: 'britain', ships: [{ name: 'Petrel' }] },
      { name: names[1], nation: 'france', ships: [{ name: 'Mouette' }] },
    ]);
  });

  test('are one for the command, with each ship’s nation and a warning that names both', () => {
    expect(listed(input, 'nation')).toEqual(['britain', 'france']);
    expect(warnings(input)[0]).toContain(names.join(', '));
    expect(warnings(input).join()).not.toContain('total');
  });
});

describe('a class as people say it', () => {
  test.each([
    [sample('class-74-guns'), '3rd-rate-large', /“74 guns” was read as 3rd Rate \(Large\)/],
    [sample('class-fragata'), '5th-rate', /“Fragata” was read as 5th Rate/],
    ['Name,Class,Cost\nA,3rd Rate,250', '3rd-rate-small', /guess/],
    ['Name,Type,Guns\nA,Frigate,28', '6th-rate', /guess/],
    ['Name,Guns\nA,64', '3rd-rate-small', /guess/],
    ['Name,Class\nA,74', '3rd-rate-large', /guess/],
    ['A,Corveta', '6th-rate', /guess/],
  ])('is a guess, and is told (%#)', (input, id, says) => {
    expect(listed(input, 'class')).toEqual([id]);
    expect(warnings(input).join()).toMatch(says);
  });

  test('gives way to a column that has the class itself', () => {
    expect(read('Name,Class,Rate\nShannon,Leda,5th').fleet.ships).toMatchObject([
      { class: '5th-rate', notes: ['Class: Leda'] },
    ]);
  });

  test('is not found in a ship’s name', () => {
    expect(refusal('Name,Crew\nFort William,Veteran')).toMatch(/this row is no ship/);
  });

  test('that is not known is refused with likely classes in the reader’s language', () => {
    expect(refusal('Nome;Classe\nA;Fargata', 'pt')).toMatch(/Fragata de 5.ª classe, Fragata de 6.ª classe/);
    expect(refusal('Name,Class\nA,Zzyzx')).toMatch(/such as 1st Rate, 3rd Rate \(Large\), 5th Rate, Brig$/);
    expect(refusal('ships: [{ class: merchant }]')).toMatch(/Merchant \(Small\), Merchant \(Large\)$/);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { read, warnings } from '../../../test/support/fleets.js';
import { asXml, choice, roster, unit } from '../../../test/support/rosters.js';
import { fleetCost } from '../../rules/fleet-cost.js';
import { refit } from '../../rules/fleet-ship.js';
import { fleetWarnings } from '../../rules/fleet-warnings.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { sheetWords } from '../../text/fleet/spreadsheet.js';
import { writeSheet } from '../spreadsheet/write.js';
import { fleetData, withReminders, writeFleet } from './own.js';
import { recognised } from './recognition.js';

const { rules } = DEFAULT_RULESET;
const rule = (name: string, description: string) => ({ name, description });
const list = (name: string) => read(readFileSync(`test/fixtures/fleets/${name}.ros`)).fleet;

describe('a list from the catalogues', () => {
  test('plays its famous ship and her admiral, at the list’s figures and cost', () => {
    const name = 'Admiral Lord Horatio Nelson';
    const nelson = choice(name, 60, {
      rules: [rule(`${name} (Rule 1)`, 'Inspires.'), rule(`${name} (Rule 2)`, 'Holds out.')],
    });
    const victory = unit(
      'HMS Victory',
      550,
      { customName: 'Old Vic', rules: [rule('HMS Victory', 'Leads.')] },
      nelson,
    );
    const national = choice('National Special Rules', 0, { rules: [rule('Drilled', 'Quick.')] });
    expect(read(asXml(roster([victory, national], { catalogueName: 'Great Britain' }))).fleet).toMatchObject({
      notes: [],
      ships: [{ name: 'Old Vic', abilities: ['victory', 'nelson'], notes: [], points: 20, cost: 610 }],
    });
  });

  test.each([
    ['Captain James Lawrence', 'lawrence'],
    ['James Lawrence', 'lawrence-hold-fast'],
    ["Ra'īs (Captain) Hamidou", 'hamidou'],
    ['Admiral D. Domingos Xavier de Lima, Marques de Niza', 'niza'],
    ['Vice Admiral Jonkheer Theodorus Frederik van Capellan', 'van-capellan'],
    ['Shallow Draft', 'shallow-draft'],
  ])('knows %s', (name, id) => {
    expect(read(asXml(roster([unit('Brig', 80, {}, choice(name, 10))]))).fleet.ships).toMatchObject([
      { abilities: [id], notes: [], cost: 90 },
    ]);
  });

  test.each([
    ['Netherlands/Batavian Republic', 'netherlands'],
    ['Barbary Coast Pirates', 'barbary-coast'],
    ['Denmark-Norway', 'denmark-norway'],
    ['Swedish Navy', 'sweden'],
    ['Ottoman Empire', 'ottoman-empire'],
  ])('of %s has that nation’s rules', (catalogueName, nation) => {
    expect(read(asXml(roster([unit('Brig', 80)], { catalogueName }))).fleet.nation).toBe(nation);
  });

  test('of the earlier period gives it to each ship, and a class’s oars are not added again', () => {
    const galley = unit('Galley (Large)', 90, {
      rules: [rule('Moving under oars', 'Rows.'), rule('Galleys (rule 3)', 'Frail.')],
    });
    expect(read(asXml(roster([galley], { catalogueName: 'A Simpler Time' }))).fleet.ships).toMatchObject([
      { abilities: ['earlier-period'], notes: [] },
    ]);
  });

  test('does not make a ship famous by a note', () => {
    expect(read(asXml(roster([unit('Brig', 80, { customNotes: 'Victory' })]))).fleet.ships).toMatchObject([
      { abilities: [], notes: ['Victory'] },
    ]);
  });

  test('is paid nothing back for an upgrade that was free', () => {
    const fleet = list('free-over-gunned');
    expect(refit(rules, fleet.ships[0], { upgrades: [] }, fleet).cost).toBe(450);
  });

  test('has no slot taken by the upgrades that a captain brings', () => {
    const fleet = list('captain-grants-upgrades');
    expect(fleet.ships[0].upgrades).toEqual(['lucky', 'privateer']);
    expect(fleetWarnings(rules, read(writeFleet(fleet)).fleet)).toEqual([]);
  });
});

describe('a famous ship and her admiral are read', () => {
  test.each([
    'Class,Upgrades\nHMS Victory,Admiral Nelson',
    'Navio;Almirante\nVictory;Horatio Nelson',
    'Name,Class,Cost\nVictory,1st Rate,550\nAdmiral Nelson,,60\nTotal,,610',
    'ships: [{ class: Victory, abilities: [Nelson] }]',
    'ships: [{ abilities: [HMS Victory, nelson] }]',
  ])('from %j', (text) => {
    expect(read(text).fleet.ships).toMatchObject([
      { type: 'HMS Victory', points: 115, abilities: ['victory', 'nelson'], notes: [], cost: 610 },
    ]);
  });
});

test('an ordinary ship with a famous name stays ordinary, and the player is told', () => {
  expect(read('Name,Class\nVictory,1st Rate').fleet.ships).toMatchObject([{ points: 104, abilities: [] }]);
  expect(warnings('Name,Class\nVictory,1st Rate')).toEqual([expect.stringContaining('has a famous name')]);
});

test('what is not played is a note for a program, and the fleet reads back the same from that and from a sheet', () => {
  const { fleet } = read(
    'nation: britain\nships: [{ class: Surprise, abilities: [Cochrane, Awe and Fear] }]',
  );
  const data = fleetData(withReminders(rules, fleet));
  expect(data.ships[0].notes).toEqual([
    expect.stringMatching(/^HMS Surprise/),
    expect.stringMatching(/^Cochrane: She flies a false flag/),
  ]);
  expect(read(JSON.stringify(data)).fleet).toEqual(fleet);
  expect(read(writeSheet(fleet, sheetWords('pt'))).fleet).toEqual(fleet);
});

test('a fleet saved with them as reminders is not changed by opening, and keeps its cost when it takes them up', () => {
  const { fleet } = read(
    'ships: [{ name: Santa Ana, class: 1st-rate, cost: 500, notes: ["Admiral Juan de Lángara [30 pts]: Late.", Repaint] }]',
  );
  expect(fleet.ships[0].abilities).toEqual([]);
  const played = recognised(rules, fleet, { byName: true });
  expect(played.ships).toMatchObject([
    { abilities: ['santa-ana', 'langara'], notes: ['Repaint'], points: 104 },
  ]);
  expect(fleetCost(played)).toBe(500);
});

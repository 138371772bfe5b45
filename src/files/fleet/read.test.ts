import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { BOMBS, read, refusal } from '../../../test/support/fleets.js';
import { asJson, asXml, asZip, choice, profile, roster } from '../../../test/support/rosters.js';
import { newGame } from '../../battle/record.js';
import { anyOneFace } from '../../rules/classes.js';
import { makeFleetShip } from '../../rules/fleet-ship.js';
import type { Fleet } from '../../rules/fleet.js';
import { formatGuns } from '../../rules/guns.js';
import { amend, DEFAULT_RULESET } from '../../rules/ruleset.js';
import { CREWS, KINDS, MOUNTS, NATIONS, RIGS, SIZES, UPGRADES } from '../../rules/terms.js';
import { SHEET_WORDS } from '../../text/fleet/spreadsheet.js';
import { writeSheet } from '../spreadsheet/write.js';
import { writeRecord } from '../record/record.js';
import { builtInSetup } from '../scenarios.js';
import { CLASS_IDS } from './names.js';
import { fleetToLink, writeFleet } from './own.js';
import { readFleet } from './read.js';
import { runs } from '../../../test/support/wide.js';

const { rules } = DEFAULT_RULESET;
const among = <T>(values: readonly T[]) => fc.constantFrom(...values);
const letter = among([...'aZ7 çã"\',;:#=+-@<>&{}[]|\\/*.船⚓😀']);
const line = fc
  .oneof(
    fc.string({ unit: letter, maxLength: 12 }),
    among(['null', 'Total', 'Class', '__proto__', '007', 'sep=;', 'Brig']),
  )
  .map((text) => text.replace(/ +/g, ' ').trim());
const notes = fc.array(line.filter(Boolean), { maxLength: 3 });
const nation = among(['', 'Venice', ...NATIONS]);
const battery = fc.record(
  { light: fc.nat(3), heavy: fc.nat(3), carronade: fc.nat(1), mortar: fc.nat(1), rocket: fc.nat(1) },
  { noNullPrototype: true },
);
const cost = fc.nat(200_000).map((hundredths) => hundredths / 100);
const ship = fc
  .record({
    name: line,
    class: among([null, ...CLASS_IDS]),
    type: line,
    kind: among(KINDS),
    size: among(SIZES),
    points: fc.integer({ min: 1, max: 3000 }),
    break: fc.nat(100),
    knots: fc.nat(20).map((halves) => halves / 2),
    turn: among(['yellow', 'red', 'free', 0, 22.5] as const),
    guns: fc.oneof(
      fc.record({ bow: battery, broadside: battery, stern: battery, oneFace: fc.constant(false) }),
      battery.map((guns) => anyOneFace({ ...guns, heavy: guns.heavy + 1 })),
    ),
    rig: among(RIGS),
    crew: among(CREWS),
    nation,
    upgrades: fc.shuffledSubarray([...UPGRADES]),
    hullCost: cost,
    cost,
    notes,
  })
  .map((given) => makeFleetShip(rules, given));
const fleets: fc.Arbitrary<Fleet> = fc.record({
  name: line,
  nation,
  nationalRules: fc.boolean(),
  limit: fc.option(fc.integer({ min: 1, max: 5000 })),
  extraCost: fc.integer({ min: -50, max: 50 }),
  notes,
  ships: fc.array(ship, { maxLength: 4 }),
});

describe('a fleet reads back as it was, whatever the rules have become', () => {
  const house = amend(DEFAULT_RULESET, { 'upgrades.sturdy.points': 50, 'fleet.crewCost.points': 25 });
  test.each<[string, (fleet: Fleet) => string]>([
    ['YAML', (fleet) => writeFleet(fleet, 'yaml')],
    ['JSON', (fleet) => writeFleet(fleet, 'json')],
    ['a link', fleetToLink],
    ['an address', (fleet) => `https://club.example/bordada/#/fleets/link/${fleetToLink(fleet)}\n`],
    ['an English sheet', (fleet) => writeSheet(fleet, SHEET_WORDS[0]!)],
    ['a Portuguese sheet', (fleet) => writeSheet(fleet, SHEET_WORDS[1]!)],
  ])('from %s', (_, write) => {
    fc.assert(
      fc.property(fleets, (fleet) => {
        expect(readFleet(strToU8(write(fleet)), { rules: house.rules, words: SHEET_WORDS })).toEqual({
          fleet,
          remarks: [],
        });
      }),
    );
  });

  test('from a list in each of its formats, as far as a list can say', () => {
    const kept = ({ name, size, points, knots, turn, crew, upgrades, cost, guns }: Fleet['ships'][0]) => ({
      name: name || 'Hulk',
      size,
      points,
      knots,
      turn,
      crew,
      upgrades,
      cost,
      guns: MOUNTS.map((mount) => formatGuns(guns[mount])),
    });
    fc.assert(
      fc.property(fleets, ({ ships }) => {
        const list = roster(
          ships.map((each) => {
            const {
              size,
              points,
              knots,
              turn,
              guns: [Bow, Broadsides, Stern],
            } = kept(each);
            const figures = {
              Size: size,
              Bow,
              Broadsides,
              Stern,
              'Ship Points': points,
              'Rate of Knots': knots,
              'Turn Angle': turn,
            };
            const selections = [
              choice('Hulk', each.cost),
              choice(`${each.crew} Crew`),
              ...each.upgrades.map((name) => choice(name)),
            ];
            return { name: 'Hulk', customName: each.name, profiles: [profile('Hulk', figures)], selections };
          }),
        );
        for (const write of [asXml, asJson, asZip])
          expect(read(write(list)).fleet.ships.map(kept)).toEqual(ships.map(kept));
      }),
    );
  });
});

const file = (path: string) => readFileSync(path);

test.each([
  'test/fixtures/fleets/tejo.ros',
  'test/fixtures/fleets/tejo.rosz',
  'test/fixtures/fleets/tejo.json',
  'examples/fleets/channel.yaml',
  'examples/fleets/barra.csv',
])('%s, mutated, is read or refused but never crashes', (path) => {
  const bytes = [...file(path)];
  const pieces = fc.oneof(
    fc.array(fc.nat(255), { maxLength: 3 }),
    among(['"', '<', '-', '\n', '1e999', 'null', '[]', '{}', '&#0;', ';', '__proto__']).map((text) => [
      ...strToU8(text),
    ]),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.nat(12), pieces), {
    minLength: 1,
    maxLength: 3,
  });
  fc.assert(
    fc.property(edits, (list) => {
      const mutated = [...bytes];
      for (const [at, cut, piece] of list) mutated.splice(at, cut, ...piece);
      expect(refusal(Uint8Array.from(mutated))).not.toMatch(/undefined|\{\{|^$/);
    }),
    { numRuns: runs(300) },
  );
});

test('a list with any value in place of another never crashes', () => {
  const text = file('test/fixtures/fleets/tejo.json').toString();
  let count = 0;
  JSON.parse(text, (_, value) => (count++, value));
  fc.assert(
    fc.property(fc.noBias(fc.nat(count - 1)), fc.jsonValue({ maxDepth: 2 }), (place, other) => {
      let at = 0;
      expect(
        refusal(JSON.stringify(JSON.parse(text, (_, value) => (at++ === place ? other : value)))),
      ).not.toMatch(/undefined|\{\{|^$/);
    }),
    { numRuns: runs(400) },
  );
});

test.each(Object.entries(BOMBS))(
  '%s is refused',
  (_, [make, says]) => expect(refusal(make())).toMatch(says),
  60_000,
);

test.each([
  ['a situation', file('examples/mortar.yaml')],
  ['a scenario', file('src/files/scenarios/convoy.yaml')],
  ['a ruleset', file('examples/rules/house.yaml')],
  ['the record of a battle', writeRecord(newGame(DEFAULT_RULESET, builtInSetup('brig-duel'), 'seed').record)],
  ['a catalogue', '<?xml version="1.0"?><catalogue gameSystemId="51c2-042a-5d64-71ec"/>'],
  ['a catalogue', zipSync({ 'a.cat': strToU8('<catalogue/>') })],
  ['a game system', '{"gameSystem": {"id": 1}}'],
  ['an office document', zipSync({ '[Content_Types].xml': strToU8('<Types/>') })],
  ['not a fleet', '<!DOCTYPE html><html><body><p>My list<br></body></html>'],
  [
    'not a fleet that Bordada reads; give a list from New Recruit',
    file('test/fixtures/fleets/other-builder.regiztry'),
  ],
  ['not a fleet', 'Three frigates and a brig'],
  ['not a fleet', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3, 4, 5, 6, 7)],
])('what is %s is named so (%#)', (kind, input) => expect(refusal(input)).toContain(`this is ${kind}`));

test('a fleet file is not taken for a sheet by its comments', () => {
  expect(read('# Each has a name, class, crew\nships:\n  - class: brig').fleet.ships).toHaveLength(1);
});

test('a fleet file’s faults are placed', () => {
  expect(refusal('version: 99\nships: []')).toMatch(/format version 99/);
  expect(refusal('name: A\nshpis: []')).toMatch(/^line 2, .*did you mean "ships"/);
  expect(refusal('ships:\n  - { class: brig, crew: old }')).toMatch(/^line 2, ships\[1\].crew/);
  expect(refusal('')).toMatch(/empty/);
});

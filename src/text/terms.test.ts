import { expect, test } from 'vitest';
import { CARD_FIELDS, PLACE_FIELDS } from '../files/ship.js';
import { situationSchema } from '../files/situation.js';
import { SHIP_CLASSES } from '../rules/classes.js';
import { OTHER_ROLLS, TESTS } from '../rules/skill.js';
import { WEAPONS } from '../rules/terms.js';
import { classNames, rollName, terms, windName } from './terms.js';
import { LANGUAGES } from './wording.js';

test.each(LANGUAGES)('in %s, every class and every roll has a name of its own', (language) => {
  const names = [
    ...SHIP_CLASSES.map(({ id }) => classNames(language)(id)),
    ...[...WEAPONS, ...TESTS, ...OTHER_ROLLS].map((purpose) => rollName(language, purpose)),
  ];
  expect(new Set(names).size).toBe(names.length);
  for (const name of names) expect(name).toMatch(/^[\p{Lu}\d]/u);
});

test('a wind is named by the nearest of the eight points', () => {
  expect([0, 22, 23, 225, 350, -90, 450].map((degrees) => windName('pt', degrees))).toEqual([
    'Norte',
    'Norte',
    'Nordeste',
    'Sudoeste',
    'Norte',
    'Oeste',
    'Leste',
  ]);
});

test.each(LANGUAGES)('in %s, a file may use any name as the page shows it', (language) => {
  const { kind, size, rig, crew, nation, upgrades } = CARD_FIELDS;
  const inShot = (key) => ({
    parse: (word) => situationSchema.parse({ ships: [], shot: { by: 'A', [key]: word } }).shot[key],
  });
  const schemas = {
    kind,
    size,
    rig,
    crew,
    nation,
    upgrade: upgrades,
    sails: PLACE_FIELDS.sails,
    position: inShot('from'),
    aim: inShot('aim'),
    timing: inShot('timing'),
  };
  for (const key of Object.keys(terms.catalogue)) {
    const [list, id] = key.split('.');
    if (list in schemas) expect(String(schemas[list].parse(terms(language)(key)))).toBe(id);
  }
  for (const { id } of SHIP_CLASSES) expect(CARD_FIELDS.class.parse(classNames(language)(id))).toBe(id);
});

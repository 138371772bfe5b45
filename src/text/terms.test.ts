import { expect, test } from 'vitest';
import { SHIP_CLASSES } from '../rules/classes.js';
import { OTHER_ROLLS, TESTS } from '../rules/skill.js';
import { WEAPONS } from '../rules/terms.js';
import { classNames, namesOf, rollName, shipTitle, windName } from './terms.js';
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

test('a ship’s title is her name, or else her id, with her class', () => {
  expect(shipTitle('pt', { id: 'A', name: 'Lebre', class: 'brig' })).toBe('Lebre (Brigue)');
  expect(shipTitle('en', { id: 'A', name: ' ', class: '3rd-rate-large' })).toBe('A (3rd Rate, Large)');
  expect(shipTitle('en', { id: 'A', name: 'Lebre', class: null })).toBe('Lebre');
});

test('namesakes are told apart by id, and an unknown id stands for itself', () => {
  const nameOf = namesOf([
    { id: 'A', name: 'Lebre' },
    { id: 'B', name: 'Lebre' },
    { id: '__proto__', name: 'Minerva' },
  ]);
  expect(['A', 'B', '__proto__', 'Z'].map(nameOf)).toEqual(['Lebre (A)', 'Lebre (B)', 'Minerva', 'Z']);
});

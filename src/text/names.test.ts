import { expect, test } from 'vitest';
import { at, blue, red, table } from '../../test/support/battle.js';
import { drawnShips } from '../drawing/drawn-ship.js';
import { narratorOf } from './battle/narrator.js';
import { promptOf } from './battle/prompts.js';
import { distinctNames, namesOf, shipTitle } from './names.js';

test('a ship’s title is her name, or else her id, with her class', () => {
  expect(shipTitle('pt', { id: 'A', name: 'Lebre', class: 'brig' })).toBe('Lebre (Brigue)');
  expect(shipTitle('en', { id: 'A', name: ' ', class: '3rd-rate-large' })).toBe('A (3rd Rate, Large)');
  expect(shipTitle('en', { id: 'A', name: 'Lebre', class: null })).toBe('Lebre');
});

test('namesakes are told apart by a letter, and an unknown id stands for itself', () => {
  const nameOf = namesOf([
    { id: 'lebre', name: 'Lebre' },
    { id: 'lebre-2', name: 'Lebre ' },
    { id: '__proto__', name: 'Minerva' },
  ]);
  expect(['lebre', 'lebre-2', '__proto__', 'Z'].map(nameOf)).toEqual(['Lebre A', 'Lebre B', 'Minerva', 'Z']);
});

test('a letter that makes another ship’s name is passed over, and letters never run out', () => {
  expect(distinctNames(['Brig', 'Brig A', 'Brig'])).toEqual(['Brig B', 'Brig A', 'Brig C']);
  const many = distinctNames(Array(1000).fill('Brig'));
  expect([new Set(many).size, many[25], many[26]]).toEqual([1000, 'Brig Z', 'Brig AA']);
});

test('the log, the prompt and the chart give a twin the same name, and never her id', () => {
  const sea = table([blue('petrel', 0, 0, { name: 'Petrel' }), red('petrel-2', 0, 0, { name: 'Petrel' })]);
  sea.order({ type: 'activate', ship: 'petrel-2' }).fire('petrel-2', 'bow', [2], at('petrel'));
  expect(sea.told()).toContain('Petrel B fires her bow guns at Petrel A');
  expect(sea.told()).not.toContain('petrel');
  expect(promptOf(narratorOf('en', sea.game.record), sea.battle).title).toBe('Petrel B is active');
  expect(drawnShips(sea.battle.rules, sea.battle.ships).map(({ name }) => name)).toEqual([
    'Petrel A',
    'Petrel B',
  ]);
});

import { expect, test } from 'vitest';
import { at, blue, chart, FAR, gameOf, red, Sea, table } from '../../../test/support/battle.js';
import type { GameRoll } from '../../rules/skill.js';
import { narratorOf } from './narrator.js';
import { explainQuestion, promptOf, sideName } from './prompts.js';

function prompt({ game }: Sea) {
  const { title, hint } = promptOf(narratorOf('en', game.record), game.battle);
  return `${title} | ${hint}`;
}

test('the prompt follows a move, stage by stage', () => {
  const sea = new Sea(gameOf([blue('A', 10, 10), FAR]));
  expect(prompt(sea)).toContain('Ready to begin');
  expect(prompt(sea.order({ type: 'begin' }))).toBe('A: leg 1 of 2 | Change sails if you wish, then sail.');
  expect(prompt(sea.order({ type: 'sail', ship: 'A', distance: 1 }))).toContain('Sail on to the mark');
  expect(prompt(sea.sail('A'))).toBe('A: leg 2 of 2 | Turn if you wish, then sail on.');
  expect(prompt(sea.turn('A', 5))).toBe('A: leg 2 of 2 | Sail on.');
  expect(prompt(sea.sail('A'))).toBe('A has moved | Turn if you wish, then finish.');
});

test('it names only what she can do', () => {
  const sea = chart([blue('A', 10, 10, { sails: 'light' }), red('B', 13, 15)]).sail('A');
  expect(prompt(sea)).toBe('A has moved | Turn, fire or grapple if you wish, then finish.');
  expect(prompt(sea.end('A'))).toContain('B may reply to A');
});

test('a failed tack and the edge say what must be chosen', () => {
  expect(prompt(chart([blue('A', 50, 50, { heading: 270 }), FAR]).sail('A', [1]))).toContain(
    'fall off to port or',
  );
  expect(prompt(chart([blue('A', 50, 99), FAR]).sail('A'))).toContain('or withdraw');
});

test('the question of a fire gives the ruleset’s bonus', () => {
  expect(
    prompt(chart([blue('A', 10, 10, { burning: true }), FAR], { rules: { 'fire.allHands': 3 } })),
  ).toContain('+3');
});

test('the question of luck tells what led to the throw', () => {
  const sea = table([blue('A', 0, 0, { upgrades: ['lucky'], points: 12 }), red('B', 0, 0)]);
  expect(prompt(sea.fire('B', 'bow', [2, 3], at('A')))).toContain(
    'B fires her bow guns at A: 1 hit. A takes 1 damage and has 11 points left. A fails the skill test not to strike.',
  );
});

const narrator = narratorOf('en', gameOf([blue('A', 0, 0), FAR]).record);

test.each<[GameRoll, string]>([
  [
    { purpose: 'heavy', sides: 10, count: 2, ship: 'A', number: 7 },
    'A: Heavy guns | Roll 2D10 | Hits on 7 or less.',
  ],
  [
    { purpose: 'light', sides: 10, count: 1, ship: 'A', number: 11, again: true },
    'A: Light guns | Roll 1D10 again | Every face hits but the 0.',
  ],
  [
    { purpose: 'tack', sides: 6, count: 1, ship: 'A', number: 5 },
    'A: Skill test to tack | Roll 1D6 | Needs 5 or more.',
  ],
  [{ purpose: 'wind', sides: 6, count: 2, ship: null }, 'Wind | Roll 2D6 | '],
])('a question says whose dice, which, and what they need: %#', (roll, text) => {
  const { title, ask, hint } = explainQuestion(narrator, { kind: 'roll', roll });
  expect([title, ask, hint].join(' | ')).toBe(text);
});

test('a missed shell’s question says how far it falls', () => {
  expect(explainQuestion(narrator, { kind: 'fall', face: 7, direction: 1 }).hint).toContain(
    '7 UD towards the target, measured from the firer’s centre',
  );
});

test('a plain colour is translated, and any other side stays as typed', () => {
  expect(['blue', 'Royal Navy', 'constructor'].map((side) => sideName('pt', side))).toEqual([
    'Azul',
    'Royal Navy',
    'constructor',
  ]);
});

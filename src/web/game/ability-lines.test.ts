import { expect, test } from 'vitest';
import { club } from '../../../test/support/abilities.js';
import { at, blue, chart, FAR, red, table, type Sea } from '../../../test/support/battle.js';
import { aimOrder } from '../../battle/shooting.js';
import { heldRows } from '../../rules/abilities/held-rows.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { narratorOf } from '../../text/battle/log.js';
import { referenceLists } from '../../text/rules/reference-lists.js';
import { abilityLines, reminderNotes } from './ability-lines.js';

const ruleset = club(`
abilities:
  gift:
    name: Gift
    reminder: Wave first.
    effects: [{ toHit: 1, uses: 2 }, { speed: 1 }]
`);
const GIFTED = blue('A', 10, 10, { abilities: ['gift'] });
const SHOT = { type: 'fire', ship: 'A', from: 'port', ...at('B', { range: 5 }) } as const;

const linesOf = (sea: Sea) =>
  Object.fromEntries(
    abilityLines(narratorOf('en', sea.game.record), sea.ship('A')).filter(([, text]) => text),
  );

test('a ship with no ability has no line for them', () => {
  expect(linesOf(table([blue('A', 0, 0), red('B', 0, 0)]))).toEqual({});
});

test('her card counts her uses down, and gives what is not played', () => {
  const sea = table([GIFTED, red('B', 0, 0)], { ruleset });
  expect(linesOf(sea)).toMatchObject({
    Abilities: 'Gift (2 uses left)',
    'Gift (the app does not apply this)': 'Wave first.',
  });
  expect(linesOf(sea.order(SHOT, [10, 10, 10, 10])).Abilities).toBe('Gift (1 use left)');
});

test('what changes her move is a reminder only where the players move the models', () => {
  expect(linesOf(table([GIFTED, FAR], { ruleset }))['When she moves']).toContain('+1 UD');
  expect(linesOf(chart([GIFTED, FAR], { ruleset }))).not.toHaveProperty('When she moves');
});

test('a reminder that both ships have is given once with a shot', () => {
  const { game, battle } = table([GIFTED, red('B', 0, 0, { abilities: ['gift'] })], { ruleset });
  expect(reminderNotes(narratorOf('en', game.record), battle.ships, aimOrder(battle, SHOT).plan)).toEqual([
    { text: 'Gift (the app does not apply this): Wave first.' },
  ]);
});

test('the reference sheet lists nothing by default, and for a game what its ships hold', () => {
  const reader = { language: 'en', ruleset: DEFAULT_RULESET } as const;
  expect(referenceLists(reader)).toEqual([]);
  const ship = blue('A', 0, 0, { nation: 'britain', abilities: ['nelson'] });
  const held = heldRows(DEFAULT_RULESET.rules, ship).map((row) => ({ ...row, ship: 'A' }));
  expect(referenceLists(reader, held).map(({ rows }) => rows.map(({ name }) => name))).toEqual([
    ['Nelson (A)', 'Britain'],
  ]);
});

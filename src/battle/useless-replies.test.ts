import { expect, test } from 'vitest';
import { blue, chart, FAR, red, Sea } from '../../test/support/battle.js';
import { recordedGame } from '../../test/support/fixtures.js';
import { amend } from '../rules/ruleset.js';
import { openGame, undo } from './record.js';
import { verify } from './verify.js';

const recorded = recordedGame('reply-cannot-hit');
const declined = { type: 'end', ship: 'sao-juliao' };

test('a mortar that can neither hit nor drop a shell on her is not asked to reply', () => {
  const { record } = undo(recorded);
  const today = openGame({ ...record, ruleset: amend(record.ruleset, { 'replies.needChance': true }) });
  expect(new Sea(today).order(declined).awaited).toMatch(/^activation/);
});

test('a game of the first release asks as it did, so its record verifies and plays on', () => {
  expect(verify(recorded.record)).toBeNull();
  const sea = new Sea(undo(recorded)).order(declined);
  expect(sea.awaited).toBe('reply bugio');
  expect(sea.end('bugio').awaited).toMatch(/^activation/);
});

test.each([
  [19, 'reply M'],
  [24, 'activation M'],
])('a mortar that cannot hit replies only if a shell can fall on her: from x = %i', (x, awaited) => {
  const mortar = red('M', x, 10, { class: 'bomb-ketch', heading: 270 });
  const sea = chart([blue('A', 10, 10, { sails: 'anchored' }), mortar, FAR], { rules: { 'toHit.base': 0 } });
  expect(sea.end('A').awaited).toBe(awaited);
});

test.each([
  [false, 'reply B'],
  [true, 'activation B'],
])('muskets that are sure to fail their test do not reply: shaken %s', (shaken, awaited) => {
  const sea = chart([
    blue('A', 10, 10, { sails: 'anchored' }),
    red('B', 12, 10, { class: 'fireship', shaken }),
  ]);
  expect(sea.end('A').awaited).toBe(awaited);
});

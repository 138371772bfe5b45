import { expect, test } from 'vitest';
import { aimShot } from '../../../gunnery/aim.js';
import { amend, DEFAULT_RULESET, RULE_PATHS, SETTINGS } from '../../../rules/ruleset.js';
import { DIAGRAMS } from '../../../text/rules/book.js';
import { sceneFor } from './scenes.js';

function ruled(name, changes = {}) {
  const { scene, shot } = sceneFor(amend(DEFAULT_RULESET, changes).rules, name);
  return aimShot(scene, shot);
}

test('the engine finds in each diagram what it is there to show', () => {
  expect(ruled('tee').raking.rake).toBe('bow');
  expect(ruled('notTee').raking.rake).toBe('none');
  expect(ruled('partial').measure.sight).toBe('partial');
  expect(ruled('hidden').reason).toBe('hidden');
  expect(ruled('bands').plan.salvo.band).toBe('long');
  expect(ruled('scatter').plan.salvo.falls.length).toBeGreaterThan(0);
});

test.each(['min', 'max'])('every diagram has a ruling with all the numbers at their %s', (end) => {
  const numbers = RULE_PATHS.filter((path) => SETTINGS[path].kind === 'number');
  const changes = Object.fromEntries(numbers.map((path) => [path, SETTINGS[path][end]]));
  for (const name of DIAGRAMS) expect(ruled(name, changes)).toHaveProperty('ok');
});

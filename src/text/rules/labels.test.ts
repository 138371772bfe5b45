import { expect, test } from 'vitest';
import { RULE_PATHS, SETTINGS } from '../../rules/ruleset.js';
import { formatSetting, groupTitle, ruleGroups, ruleLabel } from './labels.js';
import { LANGUAGES } from '../wording.js';

const UNWORDED = /undefined|\{\{|[a-z]\.[a-zA-Z]/;

test('every setting is in exactly one group', () => {
  expect(
    ruleGroups()
      .flatMap(({ paths }) => paths)
      .sort(),
  ).toEqual([...RULE_PATHS].sort());
});

test.each(LANGUAGES)('in %s, every setting has a short label that no other in its group has', (language) => {
  for (const { group, paths } of ruleGroups()) {
    const labels = paths.map((path) => ruleLabel(language, path));
    expect(new Set(labels).size, group).toBe(paths.length);
    for (const label of [groupTitle(language, group), ...labels]) {
      expect(label).toMatch(/^\p{Lu}/u);
      expect(label).not.toMatch(UNWORDED);
      expect(label.length, label).toBeLessThanOrEqual(group === 'toHit' ? 28 : 48);
    }
  }
});

test.each(LANGUAGES)('in %s, every choice of every setting has its words', (language) => {
  for (const path of RULE_PATHS) {
    for (const choice of SETTINGS[path].choices ?? [])
      expect(formatSetting(language, path, choice)).toMatch(/^\p{Lu}/u);
  }
});

test.each([
  ['toHit.base', '5'],
  ['toHit.aimHigh', '−2'],
  ['toHit.veteran', '+1'],
  ['multipliers.sternRake', '×3'],
  ['bases.S.beam', '0,75 UD'],
  ['arcs.stern', '45°'],
  ['weapons.mortar.damageDie', 'D6'],
  ['repair.die', 'D6'],
  ['boarding.dice.L', '4'],
  ['sight', 'Sim'],
  ['criticals.low.1.effect', 'Rombo'],
])('%s reads %s', (path, text) => {
  expect(formatSetting('pt', path, SETTINGS[path].value)).toBe(text);
});

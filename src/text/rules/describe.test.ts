import fc from 'fast-check';
import { expect, test } from 'vitest';
import { giftOf } from '../../../test/support/abilities.js';
import { anyEffect } from '../../../test/support/generated-rules.js';
import { BUILT_IN } from '../../rules/abilities/built-in.js';
import { CONDITION_NAMES, CONDITIONS, HOOK_NAMES, HOOKS } from '../../rules/abilities/grammar.js';
import { DEFAULT_RULESET } from '../../rules/ruleset.js';
import { LANGUAGES } from '../wording.js';
import {
  describeAbility,
  describeAmmunition,
  describeChoice,
  describeCritical,
  describeEffect,
} from './describe.js';

const both = (ruleset, describe) => LANGUAGES.map((language) => describe({ language, ruleset }));

test.each([
  [
    '{ toHit: 1, when: { band: long }, reach: 8 }',
    '+1 to hit at long range, for friends within 8 UD',
    '+1 para acertar à distância máxima, para os amigos até 8 UD',
  ],
  [
    '{ pass: true, when: { test: strike }, uses: 3 }',
    'always passes skill tests to avoid striking, 3 times a game',
    'passa sempre nos testes de perícia para não se render, 3 vezes por jogo',
  ],
  [
    '{ grant: lucky, reach: fleet }, { speed: -1, when: { leg: 1 } }',
    'has Lucky, for the whole fleet; −1 UD of movement on leg 1',
    'tem Boa Estrela, para toda a frota; −1 UD de movimento no 1.º movimento',
  ],
])('%s reads back in both languages', (effects, ...sentences) => {
  const plain = (text) => text.replaceAll('\u00a0', ' ');
  expect(both(giftOf(effects), (reader) => plain(describeAbility(reader, 'gift')))).toEqual(sentences);
});

test('so do ammunition and a row of criticals', () => {
  const reader = { language: 'en', ruleset: giftOf('', 'criticals.low.5.damage: D6+1') } as const;
  expect(describeAmmunition(reader, BUILT_IN.ammunition[2])).toMatch(
    /up to 8\sUD; −1 to hit; \+1 damage for each hit; not multiplied at point blank$/,
  );
  expect(describeCritical(reader, 'low', 5)).toBe('Fire on board: D6+1 damage');
});

test('every choice has a word in Portuguese', () => {
  const types = [
    ...HOOK_NAMES.map((name) => [name, HOOKS[name].value]),
    ...CONDITION_NAMES.map((name) => [name, CONDITIONS[name].value]),
  ];
  const unworded = types.flatMap(([name, type]) =>
    ((type.of ?? type).choices ?? []).filter((choice) => describeChoice('pt', name, choice) === choice),
  );
  expect(new Set(unworded)).toEqual(new Set(['regular', 'T', 'S', 'M', 'L', 'XL']));
});

test('any effect makes a whole sentence', () => {
  fc.assert(
    fc.property(anyEffect(), (effect) => {
      for (const text of both(DEFAULT_RULESET, (reader) => describeEffect(reader, effect)))
        expect(text).not.toMatch(/\{\{|undefined|object|true|false|NaN|[a-z]\.[a-z]/);
    }),
    { numRuns: 500 },
  );
});

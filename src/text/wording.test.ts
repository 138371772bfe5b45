import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf, wording } from './wording.js';
import { runs } from '../../test/support/wide.js';

const words = wording({
  hits_one: ['{{count}} hit', '{{count}} acerto'],
  hits_other: ['{{count}} hits', '{{count}} acertos'],
  'fires.at:': ['{{a}} at {{b}} ({{a}})', '{{a}} sobre {{b}} ({{a}})'],
});

test('only 1 is singular: in European Portuguese 0 is plural, and so is a million', () => {
  const counts = [0, 1, 2, 1_000_000];
  expect(counts.map((count) => words('en')('hits', { count }))).toEqual([
    '0 hits',
    '1 hit',
    '2 hits',
    '1000000 hits',
  ]);
  expect(counts.map((count) => words('pt')('hits', { count }))).toEqual([
    '0 acertos',
    '1 acerto',
    '2 acertos',
    '1000000 acertos',
  ]);
});

test('users’ text passes through unchanged', () => {
  const pieces = [
    '{{a}}',
    '{{b}}',
    '{{x}}',
    '{{-b}}',
    '{{',
    '}}',
    '$t(hits_one)',
    '$t(x)',
    '$t(',
    ')',
    '$&',
    '$1',
    '$$',
    "$'",
    '<b>&/"',
    '\\',
    '\n',
    'Nau',
  ];
  const names = fc.array(fc.constantFrom(...pieces), { maxLength: 4 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(names, names, (a, b) => {
      expect(words('pt')('fires.at:', { a, b })).toBe(`${a} sobre ${b} (${a})`);
    }),
    { numRuns: runs(1000) },
  );
});

test('a value is never taken for an option', () => {
  const say = wording({ text: ['{{lng}} {{ns}}', 'em {{lng}} {{ns}}'] })('en');
  expect(say('text', { lng: 'pt-PT', ns: 'other' })).toBe('pt-PT other');
});

test('two catalogues may use one key', () => {
  const [first, second] = [wording({ key: ['a', 'b'] }), wording({ key: ['c', 'd'] })];
  expect([first('pt')('key'), second('pt')('key'), first('pt')('key')]).toEqual(['b', 'd', 'b']);
});

test('any Portuguese locale is Portuguese, and any other is English', () => {
  expect(['pt', 'pt-PT', 'PT_br.UTF-8', 'ptx', 'fr-FR', 'C', undefined].map(languageOf)).toEqual([
    'pt',
    'pt',
    'pt',
    'en',
    'en',
    'en',
    'en',
  ]);
});

import { describe, expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { LIMITS } from '../rules/limits.js';
import { openSource } from './source.js';

const value = (text) => openSource(text).value;
const fault = (text) => faultOf(() => openSource(text));

describe('reads', () => {
  it.each([
    ['scalars as they were written', '[007, no, 1e3, ~, "null"]', ['007', 'no', '1e3', null, 'null']],
    ['a bare dash in braces', '{ a: -, b: - , c: -}', { a: '-', b: '-', c: '-' }],
    ['a bare dash on a line', 'a: - # none\nb: -', { a: '-', b: '-' }],
    ['curly quotes', 'a: “-”', { a: '-' }],
    [
      'anchors and merges',
      '[&s { a: x, b: x }, { b: y, <<: *s }]',
      [
        { a: 'x', b: 'x' },
        { a: 'x', b: 'y' },
      ],
    ],
    ['document markers', '---\na: x\n---\n', { a: 'x' }],
    ['a code fence', '```yaml\na: x\n```\n', { a: 'x' }],
    ['JSON under a comment', '// mine\n{"a": 1}', { a: 1 }],
    ['JSON with tabs and a last comma', '{\n\t"a": "x",\n}', { a: 'x' }],
  ])('%s', (_, text, expected) => {
    expect(value(text)).toEqual(expected);
  });

  it('__proto__ like any other key', () => {
    expect(Object.keys(value('__proto__: { a: x }'))).toEqual(['__proto__']);
  });
});

describe('refuses', () => {
  it.each([
    ['', { code: 'empty' }],
    ['# only this\n', { code: 'empty' }],
    ['a:\n\tb: 1', { fault: 'tab', line: 2 }],
    ['a: 1\n  b: 2', { fault: 'indent' }],
    ['a: 1\nb: [1, 2', { fault: 'unclosed', line: 2 }],
    ['{"a": "cut sho', { fault: 'unclosed' }],
    ['a: *b', { fault: 'alias', path: 'a' }],
    ['a: 1\n---\nb: 2', { fault: 'documents', line: 3 }],
    ['a: 1\nb: 2\na: 3', { code: 'repeated-key', key: 'a', line: 3 }],
    ['{"a": ":",\n "a": 2}', { code: 'repeated-key', key: 'a', line: 2 }],
  ])('%j', (text, expected) => {
    expect(fault(text)).toMatchObject(expected);
  });

  it.each(['1', 'x'])('nesting one past the limit, around %s', (core) => {
    const nest = (depth) => '['.repeat(depth) + core + ']'.repeat(depth);
    expect(value(nest(LIMITS.nesting))).toHaveLength(1);
    expect(fault(nest(LIMITS.nesting + 1))).toMatchObject({ limit: 'nesting' });
    expect(fault(nest(1_000_000))).toMatchObject({ limit: 'nesting' });
  });

  it('aliases that multiply or contain themselves', () => {
    const levels = Array.from({ length: 20 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);
    expect(fault(['a0: &a0 x', ...levels].join('\n'))).toMatchObject({ limit: 'values' });
    expect(fault('a: &a [*a]')).toMatchObject({ limit: 'nesting' });
  });

  it('a file of stray brackets at the first one', () => {
    expect(fault(`{ a: 1 }\n${']'.repeat(1_000_000)}`)).toMatchObject({ code: 'syntax', line: 2 });
  });

  it('a huge list of ships by that name', () => {
    expect(fault(`Ships:\n${'  - { id: A }\n'.repeat(100_000)}`)).toMatchObject({ limit: 'ships' });
  });
});

it.each([
  ['YAML', 'Top Key:\n  - a\n  - b: 1\n    c: 2', { line: 4, column: 5 }],
  ['JSON', '{"top_key": ["a",\n {"b": 1,\n  "c": 2}]}', { line: 3, column: 3 }],
])('finds a path in %s, however its keys are spelt', (_, text, place) => {
  expect(openSource(text).error({ code: 'empty' }, ['topKey', 1, 'c']).place).toEqual(place);
});

describe('among very many blank lines and comments', () => {
  const padding = '\n# a\n# b\n \t\n'.repeat(15_000);

  it.each([
    'a: |\n  x\n\n\n  # y\n  # z\n\n# out\nb: 1',
    'a: >+\n\n\n  x\n\n\n\nb: 1',
    'a: "x\n\n\n  # y\n  # z"\n  # out\nb: 1',
    'a: x\n\n\n  y\n# out\n\nb: [1, # c\n\n\n  # d\n\n  2]',
  ])('%j reads as it does alone', (text) => {
    expect(value(`${padding}${text}\n${padding}`)).toEqual(value(text));
  });

  it('a fault keeps its line', () => {
    expect(fault(`${padding}a: 1\na: 2`)).toMatchObject({ code: 'repeated-key', line: 60_002 });
    expect(fault(`${padding}${'- 1\n'.repeat(200_000)}`)).toMatchObject({ limit: 'values', line: 160_000 });
  });
});

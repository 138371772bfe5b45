import { expect, it } from 'vitest';
import { faultOf } from '../../test/support/file-error.js';
import { readRuleset } from '../files/ruleset.js';
import { readSituation } from '../files/situation.js';
import { describeFileError } from './file-errors.js';

const told = (text, language = 'en') =>
  describeFileError(faultOf(() => readRuleset(text)).error, language, 'a.yaml');

it('gives the file, the line, the key, the cause and the nearest valid word', () => {
  const text = 'name: x\nstacking: prodcut';
  expect(told(text)).toBe('a.yaml, line 2, stacking: unknown value "prodcut"; did you mean "product"?');
  expect(told(text, 'pt')).toBe(
    'a.yaml, linha 2, stacking: valor desconhecido "prodcut"; queria dizer "product"?',
  );
});

it.each([
  ['sternRake: 2', 'did you mean "multipliers.sternRake"?'],
  ['stacking: both', 'use one of: highest, product'],
  ['arcs.bow: [1]', 'expected a finite number, but found a list'],
  ['arcs.bow: 200', '200 is out of bounds: it must be from 0 to 180'],
  ['version: 0', '0 is too low: the least is 1'],
  ['stacking: "{{file}} $t(empty)"', 'unknown value "{{file}} $t(empty)"'],
])('words %s', (text, expected) => {
  expect(told(text)).toContain(expected);
});

it.each([
  ['3rd Rate', 'use one of: 3rd-rate-large, 3rd-rate-small, 3rd-rate-razeed'],
  ['Merchant', 'use one of: merchant-large, merchant-small'],
  ['Gunboat', 'did you mean "gunboat-squadron"?'],
])('offers every class that %s may stand for', (name, advice) => {
  const text = `ships: [{ id: A, side: red, class: ${name}, x: 0, y: 0, heading: 0 }]\nshot: { by: A }`;
  expect(describeFileError(faultOf(() => readSituation(text)).error, 'en', 'a.yaml')).toBe(
    `a.yaml, line 1, ships[1].class: unknown class "${name}"; ${advice}`,
  );
});

it('quotes only the start of a long text', () => {
  expect(told(`stacking: ${'x'.repeat(10_000)}`).length).toBeLessThan(200);
});

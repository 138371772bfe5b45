import { expect, test } from 'vitest';
import { numberIn } from './number-in.js';

test.each([
  ['16', 16, 16],
  [' −2 ', -2, -2],
  ['+3', 3, 3],
  ['1.000', 1000, 1000],
  ['1,000', 1000, 1000],
  ['1 250', 1250, 1250],
  ['1.250', 1250, 1.25],
  ['1.250.500', 1250500, 1250500],
  ['0,125', NaN, 0.125],
  ['2,5', NaN, 2.5],
  ['1.0', NaN, 1],
  ['.5', NaN, 0.5],
  ['', NaN, NaN],
  ['1e3', NaN, NaN],
  ['0x10', NaN, NaN],
  ['1.2.3', NaN, NaN],
])('"%s" is %d as a whole number, and %d with decimals', (text, whole, decimal) => {
  expect([numberIn(text, true), numberIn(text)]).toEqual([whole, decimal]);
});

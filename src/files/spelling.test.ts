import { expect, it } from 'vitest';
import { fold, nearest } from './spelling.js';

it.each(['5th Rate', '5TH_RATE', '5th–rate', '５ｔｈ rate'])('folds %s like 5th-rate', (written) => {
  expect(fold(written)).toBe(fold('5th-rate'));
});

it.each([
  ['haeding', 'heading'],
  ['head', 'heading'],
  ['crwe', 'crew'],
  ['sail', 'sails'],
  ['z', null],
  ['remarks', null],
])('takes %s for %s', (written, meant) => {
  expect(nearest(written, ['id', 'side', 'x', 'heading', 'sails', 'crew'])).toBe(meant);
});

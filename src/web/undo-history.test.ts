import { expect, test } from 'vitest';
import { MOST_UNDOS, newHistory, redone, undone, withStep } from './undo-history.js';

const twoSteps = withStep(withStep(newHistory(0), 1), 2);

test('undo and redo walk the steps, and stop at the ends', () => {
  expect(undone(twoSteps).now).toBe(1);
  expect(undone(undone(undone(twoSteps)))).toEqual({ past: [], now: 0, future: [1, 2] });
  expect(redone(redone(undone(twoSteps)))).toEqual(twoSteps);
});

test('a new step drops what could be redone', () => {
  expect(withStep(undone(twoSteps), 5)).toEqual({ past: [0, 1], now: 5, future: [] });
});

test('steps of one gesture are undone together, unless an undo came between them', () => {
  const typed = withStep(withStep(twoSteps, 3, 'name'), 4, 'name');
  expect(undone(typed).now).toBe(2);
  expect(undone(withStep(redone(undone(typed)), 5, 'name')).now).toBe(4);
});

test('the oldest steps are forgotten', () => {
  let history = newHistory(0);
  for (let step = 1; step <= MOST_UNDOS + 5; step++) history = withStep(history, step);
  expect(history.past).toHaveLength(MOST_UNDOS);
  expect(history.past[0]).toBe(5);
});

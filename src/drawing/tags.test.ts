import { expect, test } from 'vitest';
import { blue, red } from '../../test/support/battle.js';
import { builtInSetup } from '../files/scenarios.js';
import { DEFAULT_RULESET } from '../rules/ruleset.js';
import type { Ship } from '../rules/ship.js';
import { drawnShips } from './drawn-ship.js';
import { KNOB, overlap, patchAt } from './label-space.js';
import { beside, placeTags, tagSize } from './tags.js';

const drawn = (ships: readonly Ship[]) => drawnShips(DEFAULT_RULESET.rules, ships);

test('a ship in open water has her name below her, and only her bar in a fleet on a small chart', () => {
  const figures = drawn([...'ABCDE'].map((id, index) => blue(id, 30 * index, 10)));
  expect(placeTags(figures, 20).tags.get('A')).toEqual({ way: 'below', full: true });
  expect(placeTags(figures, 5).tags.get('A')).toEqual({ way: 'below', full: false });
  expect(placeTags(figures, 3).tags.get('A')).toBeUndefined();
  expect(placeTags(figures, 5, { selected: 'A' }).tags.get('A')).toEqual({ way: 'below', full: true });
});

test('a tag leaves a neighbour’s hull and a knob uncovered', () => {
  const figures = drawn([blue('A', 10, 10), red('B', 10, 6)]);
  expect(placeTags(figures, 20).tags.get('A')?.way).toBe('above');
  const knob = patchAt({ x: 10, y: 13 }, 20, KNOB);
  expect(placeTags(figures, 20, { keepClear: [knob] }).tags.get('A')?.way).toBe('right');
});

test('a ship at the foot of the screen has her tag where it can be seen', () => {
  const sight = { window: { x: 200, y: 360, width: 400, height: 400 }, behind: [] };
  const { tags } = placeTags(drawn([blue('A', 10, 10), red('B', 10, -40)]), 20, { sight });
  expect([tags.get('A')?.way, tags.get('B')?.way]).toEqual(['above', 'below']);
});

test('of two ships side by side, the selected one keeps her place', () => {
  const figures = drawn([blue('A', 10, 10), red('B', 12, 10)]);
  const { tags } = placeTags(figures, 20, { selected: 'B' });
  expect([tags.get('A')?.way, tags.get('B')?.way]).toEqual(['above', 'below']);
});

test.each([6, 11, 16, 30])('no two tags of Trafalgar meet at %i pixels to the UD', (scale) => {
  const figures = drawn(builtInSetup('trafalgar').ships);
  const { tags } = placeTags(figures, scale);
  const patches = figures
    .filter(({ id }) => tags.has(id))
    .map((figure) => {
      const { way, full } = tags.get(figure.id)!;
      const size = tagSize(figure, full);
      return patchAt(beside(figure, scale, size, way), scale, size);
    });
  const meeting = patches.filter((a, index) => patches.slice(0, index).some((b) => overlap(a, b) > 0.01));
  expect(patches.length).toBeGreaterThan(30);
  expect(meeting).toEqual([]);
});

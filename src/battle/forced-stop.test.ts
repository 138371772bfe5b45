import { expect, test } from 'vitest';
import { ahead } from '../../test/support/battle.js';
import { stopEvents } from './forced-stop.js';

const ship = ahead().ship('A');
const stopped = { type: 'stopped', ship: 'A', stop: 'land' };

test.each(['battle', 'full'] as const)('a forced stop takes her from %s sails to light', (sails) => {
  expect(stopEvents({ ...ship, sails }, 'land')).toEqual([
    stopped,
    { type: 'sailsSet', ship: 'A', sails: 'light', forced: true },
  ]);
});

test('under light sails or under oars she only stops', () => {
  expect(stopEvents({ ...ship, sails: 'light' }, 'land')).toEqual([stopped]);
  expect(stopEvents({ ...ship, sails: 'battle', rowing: true }, 'land')).toEqual([stopped]);
});

import { expect, test } from 'vitest';
import { club } from '../../test/support/abilities.js';
import { matchOf } from '../../test/support/random-games.js';
import { sidesOf } from '../battle/setup.js';
import { playGame } from './game.js';
import { comparisonOf, costOf, yardstickFor } from './pricing.js';
import { playSlice } from './study.js';
import { summaryOf } from './summary.js';

const ruleset = club('abilities: { keen: { toHit: 4 } }\nammunition: { bar: { damage: 3 } }');
const { setup } = matchOf('frigate-duel');
const gift = { kind: 'ability', id: 'keen', side: 'red', ship: null };

test('an ability given to one side shows as a gain in its wins', () => {
  const study = { ...comparisonOf(ruleset, setup, gift), captains: ['plain', 'plain'], seed: 'price' };
  const { difference } = summaryOf(study, playSlice(study, { from: 0, games: 60 }));
  expect(difference.bySide[sidesOf(setup.ships).indexOf('red')].low).toBeGreaterThan(0);
});

test('only the side that is given an ammunition loads it, and only in the second games', () => {
  const { against, ...plain } = comparisonOf(ruleset, setup, { ...gift, kind: 'ammunition', id: 'bar' });
  const loadersIn = (match) => {
    const loaders = new Set();
    for (let game = 0; game < 6; game++)
      playGame(
        { ...match, captains: ['random', 'random'], seed: 'price' },
        game,
        ({ type, ship, ammunition }) => {
          if (type === 'load' && ammunition === 'bar') loaders.add(ship);
        },
      );
    return [...loaders];
  };
  expect([loadersIn(plain), loadersIn(against)]).toEqual([[], ['medusa']]);
});

test('the yardstick is another upgrade, which adds its points', () => {
  expect(yardstickFor(setup, { ...gift, id: 'sturdy' }).id).toBe('overGunned');
  const { against } = comparisonOf(ruleset, setup, yardstickFor(setup, gift));
  expect(against.setup.ships.map(({ points }) => points)).toEqual([36, 56]);
});

test('a cost is in proportion to the yardstick’s, and there is none if that may gain nothing', () => {
  const gain = { value: 0.25, low: 0.125, high: 0.5 };
  expect(costOf(gain, { value: 0.5, low: 0.25, high: 1 }, 60)).toEqual({ value: 30, low: 7.5, high: 120 });
  expect(costOf(gain, { value: 0.1, low: 0, high: 0.2 }, 60)).toBeNull();
});

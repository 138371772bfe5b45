import { expect, test } from 'vitest';
import { contradictions } from './contradictions.js';
import { amend, DEFAULT_RULESET } from './ruleset.js';

test.each([
  [{}, []],
  [{ 'bands.pointBlank': 10 }, []],
  [{ 'bands.pointBlank': 10.5 }, ['bands.pointBlank']],
  [{ 'weapons.rocket.leastRange': 23 }, ['weapons.rocket.leastRange']],
  [{ 'sailing.legs.battle': 4 }, ['sailing.legs.battle']],
  [{ 'wind.veersFrom': 4 }, []],
  [{ 'wind.veersFrom': 3, 'bands.effective': 2 }, ['bands.pointBlank', 'wind.backsUpTo']],
])('with %j, these are too high: %j', (changes, tooHigh) => {
  expect(contradictions(amend(DEFAULT_RULESET, changes).rules).map(({ lower }) => lower)).toEqual(tooHigh);
});

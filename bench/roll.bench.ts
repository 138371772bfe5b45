import assert from 'node:assert/strict';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { seededDice } from '../src/dice/seeded.js';
import { rollShot } from '../src/gunnery/roll.js';
import { broadsideOf, rules } from './broadside.js';
import { race } from './race.js';
import { report } from './report.js';

const { plan, salvo, dice } = broadsideOf('3rd-rate-large');
assert.equal(dice, 7);
assert.equal(salvo.direct?.number, 6);

const seeded = seededDice('bench');
const parsed = new DiceRoll('7d10<=6');

const times = race(
  {
    ours: () => rollShot(rules, plan, seeded),
    theirs: () => {
      parsed.roll();
      return parsed.total;
    },
  },
  100,
);
report(
  'Rolling a planned shot of seven dice',
  { value: times.ours, unit: 's' },
  { peer: 'rpg-dice-roller, already parsed', theirs: times.theirs, timesAsFast: 5 },
);

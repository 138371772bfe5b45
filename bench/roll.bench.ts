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
const NOTATION = '7d10<=6';
const parsed = new DiceRoll(NOTATION);

const times = race(
  {
    ours: () => rollShot(rules, plan, seeded),
    notation: () => new DiceRoll(NOTATION).total,
    again: () => {
      parsed.roll();
      return parsed.total;
    },
  },
  100,
);
const ours = { value: times.ours, unit: 's' };
report('Rolling a planned shot of seven dice', ours, {
  peer: `rpg-dice-roller on ${NOTATION}`,
  theirs: times.notation,
  timesAsFast: 10,
});
report('The same', ours, { peer: 'rpg-dice-roller, already parsed', theirs: times.again });

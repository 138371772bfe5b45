import assert from 'node:assert/strict';
import { PMF } from '@yipe/dice';
import { chancesOf } from '../src/dice/distribution.js';
import { oddsOf } from '../src/gunnery/odds.js';
import { poolsOf } from '../src/gunnery/die-weights.js';
import { broadsideOf, rules, target } from './broadside.js';
import { race } from './race.js';
import { report } from './report.js';

const { plan, dice } = broadsideOf('2nd-rate');
assert.equal(dice, 9);

// The peer is handed each die's chances ready made, and asked only for their sum.
const pools = poolsOf(rules, plan, 'all').map(({ weights, total, count }) => ({
  die: PMF.fromMap(new Map(weights.map((weight, damage) => [damage, weight / total]))),
  count,
}));

const ours = () => oddsOf(rules, plan, target);

// It keeps every sum in one global cache, which cannot be turned off. It has two ways to add; the faster counts.
function byPowers() {
  PMF.clearCache();
  return PMF.convolveMany(pools.map(({ die, count }) => die.power(count)));
}

const eachDie = pools.flatMap(({ die, count }) => new Array<PMF>(count).fill(die));
function dieByDie() {
  PMF.clearCache();
  return PMF.convolveMany(eachDie);
}

for (const theirs of [byPowers(), dieByDie()]) {
  const chances = chancesOf(ours().damage);
  assert.equal(theirs.max(), chances.length - 1);
  chances.forEach((chance, damage) => assert(Math.abs(chance - theirs.pAt(damage)) < 1e-12, `at ${damage}`));
}

const times = race({ ours, byPowers, dieByDie }, 10);
report(
  'Exact odds of nine dice',
  { value: times.ours, unit: 's' },
  { peer: '@yipe/dice', theirs: Math.min(times.byPowers, times.dieByDie), timesAsFast: 5 },
);

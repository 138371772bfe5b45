import { decide } from '../src/battle/decide.js';
import { setUp } from '../src/battle/state.js';
import { captainNamed } from '../src/captain/captains.js';
import { seededDice } from '../src/dice/seeded.js';
import { builtInSetup, type ScenarioName } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { SEED } from './matches.js';
import { report } from './report.js';

/** The seconds spent on each activation: all of the ship's orders, and every reply to her move. */
function activations(name: ScenarioName, game: number): number[] {
  const expert = captainNamed('expert', SEED);
  const dice = seededDice(`${SEED}/${game}`);
  const times: number[] = [];
  let spent = 0;
  for (let battle = setUp(DEFAULT_RULESET.rules, builtInSetup(name)); battle.result === null;) {
    const start = performance.now();
    const { order } = expert.choose(battle);
    spent += (performance.now() - start) / 1000;
    const taken = decide(battle, order, dice);
    if (taken.status !== 'taken') throw new Error(`${JSON.stringify(order)} was not taken`);
    if (battle.turn > 0 && taken.events.some(({ type }) => type === 'activated' || type === 'ended')) {
      times.push(spent);
      spent = 0;
    }
    battle = taken.battle;
  }
  return times;
}

for (const [name, games, atMost] of [
  ['line-of-battle', 30, 0.05],
  ['trafalgar', 3, 0.2],
] as const) {
  const times = Array.from({ length: games }, (_, game) => activations(name, game))
    .flat()
    .sort((a, b) => a - b);
  const slow = times[Math.ceil(times.length * 0.99) - 1] ?? Infinity;
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  report(`The expert's activation in ${name}, 99th percentile`, { value: slow, unit: 's' }, { atMost });
  report('The same, mean', { value: mean, unit: 's' }, { atMost: 0.005 });
}

import { decide } from '../src/battle/decide.js';
import { setUp } from '../src/battle/state.js';
import { captainNamed } from '../src/captain/captains.js';
import { seededDice } from '../src/dice/seeded.js';
import { builtInSetup, type ScenarioName } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { SEED } from './matches.js';
import { report } from './report.js';
import { percentile, yardstickTimes } from './yardstick.js';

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

/** The targets are in yardsticks. */
for (const [name, games, slowest, usual] of [
  ['line-of-battle', 30, 100, 10],
  ['trafalgar', 3, 400, 10],
] as const) {
  const [times, yardsticks]: [number[], number[]] = [[], []];
  for (let game = 0; game < games; game++) {
    times.push(...activations(name, game));
    yardsticks.push(...yardstickTimes(600 / games));
  }
  const yardstick = { peer: 'the yardstick', theirs: percentile(yardsticks, 0.5) };
  const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
  report(
    `The expert's activation in ${name}, 99th percentile`,
    { value: percentile(times, 0.99), unit: 's' },
    { ...yardstick, timesAsMuch: slowest },
  );
  report('The same, mean', { value: mean, unit: 's' }, { ...yardstick, timesAsMuch: usual });
}

// Lets captains play, and fails at the first order that is not taken.
import { decide } from '../../src/battle/decide.js';
import type { BattleEvent } from '../../src/battle/events.js';
import { awaited, type Battle } from '../../src/battle/state.js';
import type { Captain, Choice } from '../../src/captain/captain.js';
import { seededDice } from '../../src/dice/seeded.js';

export interface Given extends Choice {
  readonly before: Battle;
  readonly events: readonly BattleEvent[];
  readonly after: Battle;
}

/** Plays until the battle ends, or until `enough` says so of an order. */
export function playOut(start: Battle, captain: Captain, seed = 'test', enough?: (last: Given) => boolean) {
  const dice = seededDice(seed);
  const given: Given[] = [];
  let battle = start;
  while (battle.result === null) {
    const choice = captain.choose(battle);
    const taken = decide(battle, choice.order, dice);
    if (taken.status !== 'taken') throw new Error(JSON.stringify([choice, awaited(battle).kind, taken]));
    const last = { ...choice, before: battle, events: taken.events, after: taken.battle };
    given.push(last);
    battle = taken.battle;
    if (enough?.(last)) break;
    if (given.length > 20_000) throw new Error('the battle does not end');
  }
  return { given, battle };
}

/** To the end of the present activation, before any reply. */
export function playActivation(start: Battle, captain: Captain, seed = 'test') {
  return playOut(start, captain, seed, ({ events }) => events.some(({ type }) => type === 'finished'));
}

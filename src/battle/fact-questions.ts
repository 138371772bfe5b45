// What the players must be asked before an order, because the app cannot know it.
import { D10 } from '../dice/dice.js';
import { secondThrow } from '../rules/abilities/effects.js';
import { answerTo, keyOf, type FactQuestion } from '../rules/abilities/facts.js';
import { findShip, shipById } from '../rules/ship.js';
import { skillTest, type GameDice, type GameRoll } from '../rules/skill.js';
import { TESTS } from '../rules/terms.js';
import { decide } from './decide.js';
import type { BattleEvent } from './events.js';
import { withOrderFacts } from './free-hand.js';
import type { Order } from './orders.js';
import type { Battle } from './state.js';

export interface OpenQuestion {
  /** Give `{ key, holds }` in the order's `facts`. */
  readonly key: string;
  readonly question: FactQuestion;
  /** The order's own answer, or else the last one; undefined if there has been none, which counts as no. */
  readonly holds: boolean | undefined;
}

/** Dice on which every gun hits hard, and tests all pass or all fail: between them they come to every rule. */
export function extremeDice(passing: boolean): GameDice {
  const faceOf = ({ purpose, sides }: GameRoll): number => {
    if (TESTS.some((test) => test === purpose)) return passing ? sides : 1;
    return sides === D10 || purpose === 'hitSave' ? 1 : sides;
  };
  return { roll: (roll) => Array.from({ length: roll.count }, () => faceOf(roll)) };
}

/** A ship that those dice sank may, on gentler ones, have to test instead. */
function hearTestsToStrike(battle: Battle, events: readonly BattleEvent[]): void {
  for (const event of events) {
    if (event.type !== 'damaged' || event.left > 0 || !battle.rules.striking) continue;
    const ship = shipById(battle.ships, event.ship);
    const target = findShip(battle.ships, event.by ?? '');
    skillTest(battle, ship, 'strike', [], target);
    secondThrow(battle, ship, 'test', { test: 'strike', target });
  }
}

/** The questions whose answers could change what comes of an order. Empty for most orders, and for one that is refused. */
export function questionsOf(battle: Battle, order: Order): OpenQuestion[] {
  const heard = new Map<string, FactQuestion>();
  const hear = (question: FactQuestion): void => void heard.set(keyOf(question), question);
  const listening: Battle = { ...battle, said: { ...battle.said, hear } };
  for (const passing of [true, false]) {
    const dice = extremeDice(passing);
    let result = decide(listening, order, dice);
    while (result.status === 'taken') {
      const decision = result.battle.pending.at(-1);
      if (decision?.kind !== 'luck') break;
      result = decide(result.battle, { type: 'luck', ship: decision.ship, again: false }, dice);
    }
    if (result.status === 'taken') hearTestsToStrike(listening, result.events);
  }
  const said = withOrderFacts(battle, order).said;
  return [...heard].map(([key, question]) => ({ key, question, holds: answerTo(said, question) }));
}

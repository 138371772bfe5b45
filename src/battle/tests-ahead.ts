import { findShip } from '../rules/ship.js';
import type { SkillTest } from '../rules/skill.js';
import { attackTest } from './attack-test.js';
import { decide } from './decide.js';
import { extremeDice } from './fact-questions.js';
import { modifiableTests, withOrderFacts } from './free-hand.js';
import type { Order } from './orders.js';
import type { Battle } from './state.js';

/** The test that an order's `modifier` goes to, with that modifier and the order's facts; null if it calls for none. */
export function testAhead(battle: Battle, order: Order): SkillTest | null {
  const purposes = modifiableTests(order);
  if (purposes.length === 0 || !('ship' in order)) return null;
  const result = decide(battle, order, extremeDice(true));
  if (result.status !== 'taken') return null;
  const tests = result.events.flatMap((event) => (event.type === 'tested' ? [event.test] : []));
  return tests.find(({ ship, purpose }) => ship === order.ship && purposes.includes(purpose)) ?? null;
}

/** The test that she must pass before she fires at the order's target or grapples her; null if there is none. */
export function attackTestOf(battle: Battle, order: Order): SkillTest | null {
  if (order.type !== 'fire' && order.type !== 'grapple') return null;
  const [ship, target] = [findShip(battle.ships, order.ship), findShip(battle.ships, order.at ?? '')];
  return ship && target ? attackTest(withOrderFacts(battle, order), ship, target) : null;
}

import { expect, test } from 'vitest';
import { evolve } from '../battle/evolve.js';
import { awaited, setUp } from '../battle/state.js';
import { captainNamed } from '../captain/captains.js';
import { seededDice } from '../dice/seeded.js';
import { builtInSetup } from '../files/scenarios.js';
import { DEFAULT_RULESET } from '../rules/ruleset.js';
import { POSITIONS } from '../rules/terms.js';
import { judgeOrder } from './judge.js';

function ordersFor(ship, { ships }) {
  const aimed = ships.flatMap(({ id: at }) => [
    ...[undefined, ...POSITIONS].map((from) => ({ type: 'fire', ship, from, at, muskets: true })),
    ...['grapple', 'fight'].map((type) => ({ type, ship, at })),
  ]);
  const bare = ['sail', 'end', 'repair', 'breakFree', 'withdraw'].map((type) => ({ type, ship }));
  return [...aimed, ...bare, { type: 'sail', ship, distance: 1 }, { type: 'sail', ship, distance: 99 }];
}

// A refusal that depended on a die would tell of it, and let the player roll again.
test.each(['skirmish', 'bombardment'])('in %s, no die is rolled for an order that is not taken', (name) => {
  const setup = builtInSetup(name);
  const ships = setup.ships.map((ship) => ({ ...ship, crew: 'veteran' }));
  let battle = setUp(DEFAULT_RULESET.rules, { ...setup, ships });
  const source = seededDice(name);
  let [rolls, refused] = [0, 0];
  const dice = { roll: (roll) => (rolls++, source.roll(roll)) };
  for (let count = 0; count < 150 && battle.result === null; count++) {
    const { ship } = awaited(battle);
    for (const order of ship ? ordersFor(ship, battle) : []) {
      rolls = 0;
      if ('type' in judgeOrder(battle, { type: 'order', order }, dice)) continue;
      refused++;
      expect(rolls, JSON.stringify(order)).toBe(0);
    }
    const order = captainNamed(count % 3 === 0 ? 'random' : 'plain', count).order(battle);
    battle = judgeOrder(battle, { type: 'order', order }, dice).entry.events.reduce(evolve, battle);
  }
  expect(refused).toBeGreaterThan(500);
});

import assert from 'node:assert/strict';
import { decide } from '../src/battle/decide.js';
import type { Order } from '../src/battle/orders.js';
import type { Setup } from '../src/battle/setup.js';
import { setUp } from '../src/battle/state.js';
import { captainNamed } from '../src/captain/captains.js';
import { seededDice } from '../src/dice/seeded.js';
import { builtInSetup } from '../src/files/scenarios.js';
import { DEFAULT_RULESET } from '../src/rules/ruleset.js';
import { SEED } from './matches.js';
import { race } from './race.js';
import { report } from './report.js';

/** Plays with `next` until it has no order left, and gives the orders. */
function run(
  setup: Setup,
  game: number,
  next: (battle: ReturnType<typeof setUp>, given: number) => Order | undefined,
) {
  const dice = seededDice(`${SEED}/${game}`);
  const orders: Order[] = [];
  for (let battle = setUp(DEFAULT_RULESET.rules, setup); battle.result === null;) {
    const order = next(battle, orders.length);
    assert(order !== undefined);
    const taken = decide(battle, order, dice);
    assert(taken.status === 'taken');
    orders.push(order);
    battle = taken.battle;
  }
  return orders;
}

/** A whole game between plain captains, to be given to the engine again with no captain to wait for. */
function replayOf(setup: Setup, game: number) {
  const plain = captainNamed('plain', SEED);
  const orders = run(setup, game, (battle) => plain.order(battle));
  return { orders: orders.length, again: () => run(setup, game, (_, given) => orders[given]) };
}

/** So many of the same battle in a row, on one table. */
function sideBySide(setup: Setup, copies: number): Setup {
  const ships = Array.from({ length: copies }, (_, copy) =>
    setup.ships.map((ship) => ({ ...ship, id: `${ship.id}-${copy}`, x: ship.x + copy * setup.width })),
  ).flat();
  return { ...setup, width: setup.width * copies, ships, lastTurn: 4 };
}

const line = builtInSetup('line-of-battle');
const [a, b, c] = [replayOf(line, 0), replayOf(line, 1), replayOf(line, 2)];
const times = race({ a: a.again, b: b.again, c: c.again });
const rate = (a.orders + b.orders + c.orders) / (times.a + times.b + times.c);
report('Orders in line-of-battle', { value: rate, unit: 'a second' }, { atLeast: 100_000 });

const few = replayOf(sideBySide(line, 5), 0);
const many = replayOf(sideBySide(line, 50), 0);
const growth = race({ few: few.again, many: many.again });
report(
  'One order among 600 ships',
  { value: growth.many / many.orders, unit: 's' },
  { peer: 'among 60', theirs: growth.few / few.orders, timesAsMuch: 10 },
);

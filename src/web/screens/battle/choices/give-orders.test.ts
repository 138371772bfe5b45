import { expect, test } from 'vitest';
import { recordedGame } from '../../../../../test/support/fixtures.js';
import { adviceFor } from '../../../../captain/advice.js';
import { memorySession } from '../../../game/memory-session.js';
import { giveOrders } from './give-orders.js';

test('advice stops when its first shot makes the target strike', async () => {
  const game = recordedGame('advice-fires-at-struck-ship');
  const session = memorySession(game);
  const answers = [];
  const give = async (order) => answers.push(await session.give(order, null)) && answers.at(-1) === 'taken';
  const orders = adviceFor(game.battle).steps.map(({ order }) => order);
  expect(await giveOrders(session, give, orders)).toBe('overtaken');
  expect(new Set(answers)).toEqual(new Set(['taken']));
  expect(session.state.get().game.battle.ships[0].status).toBe('struck');
});

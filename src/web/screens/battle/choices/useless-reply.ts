import { useEffect } from 'preact/hooks';
import type { Order } from '../../../../battle/orders.js';
import type { Game } from '../../../../battle/record.js';
import { awaited } from '../../../../battle/state.js';
import { shipById } from '../../../../rules/ship.js';
import { EMPTY_DRAFT } from './draft.js';
import { replyOffers } from './shot-offers.js';

/** The order that declines an awaited reply which can do no damage, as a game's rules may ask for; otherwise null. */
function declining({ battle }: Game): Order | null {
  const decision = awaited(battle);
  if (decision.kind !== 'reply') return null;
  const [ship, mover] = [shipById(battle.ships, decision.ship), shipById(battle.ships, decision.target)];
  const useless = replyOffers(battle, ship, mover, EMPTY_DRAFT).every(({ mean }) => mean === 0);
  return useless ? { type: 'end', ship: ship.id } : null;
}

/** Declines such a reply for the player. Not after an undo, which could then never get past it. */
export function useDeclineUselessReply(game: Game, wanted: boolean, give: (order: Order) => unknown): void {
  useEffect(() => {
    const order = wanted && game.record.undone.length === 0 ? declining(game) : null;
    if (order !== null) give(order);
  }, [game, wanted]);
}

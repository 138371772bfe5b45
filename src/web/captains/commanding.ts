import { useEffect, useState } from 'preact/hooks';
import type { Order } from '../../battle/orders.js';
import { awaitedSide } from '../../battle/state.js';
import type { CaptainName } from '../../captain/captains.js';
import type { Why } from '../../captain/why.js';
import type { Session, SessionState } from '../game/session.js';
import { useStore } from '../store.js';
import { ask } from './ask.js';

/** Why a captain gave an order. The record does not keep reasons, so they last as long as the tab. */
export const reasons = new WeakMap<Order, Why>();

/** The captain whose decision is awaited, if it is not a person's. */
export function captainAwaited({
  game,
  commands,
}: Pick<SessionState, 'game' | 'commands'>): CaptainName | null {
  const side = awaitedSide(game.battle);
  return commands.find((each) => each.side === side)?.captain ?? null;
}

/** Gives the computer's orders while `wanted`. If a captain fails, it returns the way to try again. */
export function useCaptains(session: Session, wanted: boolean): (() => void) | null {
  const state = useStore(session.state);
  const { game } = state;
  const captain = wanted && !session.shared ? captainAwaited(state) : null;
  const [failedOn, setFailedOn] = useState<unknown>(null);
  const failed = failedOn === game;
  useEffect(() => {
    if (captain === null || failed) return undefined;
    let current = true;
    const command = async (): Promise<void> => {
      const { order, why } = await ask({
        kind: 'choose',
        battle: game.battle,
        captain,
        seed: game.record.seed,
      });
      if (!current || session.state.get().game !== game) return;
      reasons.set(order, why);
      if (typeof (await session.give(order, null)) === 'object') setFailedOn(game);
    };
    command().catch(() => setFailedOn(game));
    return () => void (current = false);
  }, [session, game, captain, failed]);
  return failed ? () => setFailedOn(null) : null;
}

import { useEffect, useState } from 'preact/hooks';
import type { Order } from '../../battle/orders.js';
import { battleAt } from '../../battle/record.js';
import type { Choice } from '../../captain/captain.js';
import type { CaptainReason } from '../../captain/reasons.js';
import { captainAwaited } from '../../protocol/seats.js';
import type { Session } from '../game/session.js';
import { useStore } from '../store.js';
import { ask } from './ask.js';

/** Why a captain gave an order. The record does not keep reasons, so they last as long as the tab. */
export const reasons = new WeakMap<Order, CaptainReason>();

/** Gives the computer's orders while `wanted`. If a captain fails, it returns the way to try again. */
export function useCaptains(session: Session, wanted: boolean): (() => void) | null {
  const { game, commands } = useStore(session.state);
  const captain = wanted && !session.shared ? captainAwaited(commands, game.battle) : null;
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

/**
 * A server sends its captains' orders without their reasons. Captains remember nothing, so the one here is shown
 * the same battle, and its reason stands if it gives the same order. `index` is the entry on show.
 */
export function useServerReason(session: Session, index: number): void {
  const [, redraw] = useState<CaptainReason | null>(null);
  useEffect(() => {
    const { game, commands } = session.state.get();
    const { record } = game;
    const given = record.entries[index]?.order;
    if (!session.shared || commands.length === 0 || given === undefined || reasons.has(given)) return;
    const battle = battleAt(record, index);
    const captain = captainAwaited(commands, battle);
    if (captain === null) return;
    const spelt = (order: Order): string => JSON.stringify(order, Object.keys(order).sort());
    const learn = ({ order, why }: Choice): void => {
      if (spelt(order) !== spelt(given)) return;
      reasons.set(given, why);
      redraw(why);
    };
    ask({ kind: 'choose', battle, captain, seed: record.seed }).then(learn, () => null);
  }, [session, index]);
}

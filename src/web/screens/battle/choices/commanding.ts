// The player's hand on the battle: the draft, and the giving of several orders with one tap.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Order } from '../../../../battle/orders.js';
import type { Battle } from '../../../../battle/state.js';
import { attempt, gameAfter } from '../../../game/attempt.js';
import type { Orders } from '../../../game/orders.js';
import type { Session, SessionState } from '../../../game/session.js';
import { EMPTY_DRAFT, momentOf, occasionOf, type MoveDraft } from './draft.js';
import { dwellOn } from '../replay/pace.js';

export interface Commanding {
  readonly draft: MoveDraft;
  readonly amend: (change: Partial<MoveDraft>) => void;
  /** Gives them in turn, and drops the rest if one goes awry. `paced` leaves time to watch each. */
  readonly give: (orders: readonly Order[], paced?: boolean) => void;
  readonly busy: boolean;
}

/** A dragged turn has come to rest when it stays the same for so many milliseconds. */
const REST = 200;

/** Whether the last order alone calls for real dice, as a shot from along a leg does. */
function endsInRealDice({ game, dice }: SessionState, order: Order, after: readonly Order[]): boolean {
  const supposed = dice === 'real' ? gameAfter(game, after) : null;
  return supposed !== null && attempt(supposed, { order, typed: [], appRolls: false }).status === 'asking';
}

export function useCommanding(session: Session, battle: Battle, orders: Orders): Commanding {
  const moment = momentOf(battle);
  const [kept, keep] = useState({ moment, draft: EMPTY_DRAFT });
  const [busy, setBusy] = useState(false);
  const giving = useRef(false);
  const amend = (change: Partial<MoveDraft>): void =>
    keep((old) => ({ moment, draft: { ...(old.moment === moment ? old.draft : EMPTY_DRAFT), ...change } }));
  useEffect(() => {
    if (!kept.draft.swinging) return;
    const timer = setTimeout(() => amend({ swinging: false }), REST);
    return () => clearTimeout(timer);
  }, [kept, moment]);

  const giveAll = async (list: readonly Order[], paced: boolean): Promise<void> => {
    const [last, after] = [list.at(-1), list.slice(0, -1)];
    if (last && !paced && endsInRealDice(session.state.get(), last, after))
      return void (await orders.give(last, { after }));
    const occasion = occasionOf(battle);
    for (const order of list) {
      if (!(await orders.give(order))) return;
      const { game } = session.state.get();
      const entry = game.record.entries.at(-1);
      // The umpire ends an activation that has no choice left, and a forced stop calls for fresh orders.
      if (occasionOf(game.battle) !== occasion || entry === undefined) return;
      if (entry.events.some(({ type }) => type === 'stopped')) return;
      if (paced && order !== last) await new Promise((done) => setTimeout(done, dwellOn(entry)));
      if (session.state.get().game.battle !== game.battle) return;
    }
  };
  const give: Commanding['give'] = (list, paced = false) => {
    if (giving.current) return;
    giving.current = true;
    setBusy(true);
    void giveAll(list, paced).finally(() => {
      giving.current = false;
      setBusy(false);
      // A shot whose dice sheet was closed stays lined up.
      if (session.state.get().game.battle === battle) return;
      const lasts = momentOf(session.state.get().game.battle) === moment;
      keep((old) => ({ moment, draft: lasts ? { ...old.draft, picked: null, along: null } : EMPTY_DRAFT }));
    });
  };
  return { draft: kept.moment === moment ? kept.draft : EMPTY_DRAFT, amend, give, busy };
}

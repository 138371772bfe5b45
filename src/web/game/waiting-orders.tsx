import './waiting-orders.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle } from '../../battle/state.js';
import { describeOrder, waitingWords } from '../../text/screens/waiting.js';
import { useStore } from '../store.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { useLasting } from '../use-lasting.js';
import { HeldSheet } from './held-sheet.js';
import { useBattleNarrator } from './narrator.js';
import { SLOW_MS, type WaitingOrder } from './outbox.js';
import { outboxOf } from './session-outbox.js';
import type { Session } from './session.js';

function statusOf({ held, sent }: WaitingOrder, battle: Battle): 'held' | 'sent' | 'decision' | 'sending' {
  if (held !== undefined) return 'held';
  if (sent !== undefined) return 'sent';
  return battle.setup.mode === 'table' && battle.pending.length > 0 ? 'decision' : 'sending';
}

/** The orders that this player has confirmed and that are not in the record yet. */
export function WaitingOrders({ session }: { session: Session }): JSX.Element | null {
  const outbox = outboxOf(session);
  const state = useStore(session.state);
  const orders = useStore(outbox.waiting);
  const narrator = useBattleNarrator(state.game.record);
  const say = waitingWords(narrator.language);
  const [postponed, setPostponed] = useState<readonly WaitingOrder[]>([]);
  const [droppingId, setDroppingId] = useState<string | null>(null);
  const slow = useLasting(orders.length > 0, SLOW_MS);
  const held = orders.filter((each) => each.held !== undefined);
  if (!slow && held.length === 0) return null;
  const inReview = held.find((each) => !postponed.includes(each));
  const dropping = orders.find(({ id, sent }) => id === droppingId && sent === undefined);
  // The sheet may rise under a finger, so typed dice are never dropped by one tap.
  const drop = ({ id, rolls }: WaitingOrder): void =>
    rolls.length > 0 ? setDroppingId(id) : outbox.drop(id);
  return (
    <section class="notice waiting-orders" aria-label={say('list')}>
      <ul aria-live="polite">
        {orders.map((each) => (
          <li key={each.id}>
            <p>
              <b>{say(`status.${statusOf(each, state.game.battle)}`)}</b>
              {describeOrder(narrator, each.order)}
            </p>
            {each.held && (
              <Button onClick={() => setPostponed(held.filter((other) => other !== each))}>
                {say('review')}
              </Button>
            )}
            {!each.held && !each.sent && <Button onClick={() => drop(each)}>{say('drop')}</Button>}
          </li>
        ))}
      </ul>
      {session.shared && !outbox.isStored() && <p>{say('unstored')}</p>}
      {inReview && !dropping && (
        <HeldSheet
          key={inReview.id}
          state={state}
          outbox={outbox}
          waiting={inReview}
          onDrop={() => drop(inReview)}
          onClose={() => setPostponed(held)}
        />
      )}
      {dropping && (
        <Confirm
          title={say('dropTitle')}
          yes={say('drop')}
          no={say('keep')}
          onYes={() => outbox.drop(dropping.id)}
          onClose={() => setDroppingId(null)}
        >
          <p>
            <b>{describeOrder(narrator, dropping.order)}.</b> {say('diceLost')}
          </p>
        </Confirm>
      )}
    </section>
  );
}

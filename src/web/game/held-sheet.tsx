import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../battle/decide.js';
import type { Game } from '../../battle/record.js';
import { eventLines } from '../../text/battle/log.js';
import { explainOrderRefusal } from '../../text/battle/refusals.js';
import { describeOrder, waitingWords } from '../../text/screens/waiting.js';
import { Button } from '../ui/button.js';
import { Sheet } from '../ui/sheet.js';
import { attempt, type Attempt } from './attempt.js';
import { carryOver, ordersSince } from './concurrent-orders.js';
import { Lines } from './log.js';
import { useBattleNarrator } from './narrator.js';
import { OrderSheet } from './order-sheet.js';
import type { Outbox, WaitingOrder } from './outbox.js';
import type { SessionState } from './session.js';

interface HeldSheetProps {
  state: SessionState;
  outbox: Outbox;
  waiting: WaitingOrder;
  onDrop: () => void;
  /** The order goes on waiting. */
  onClose: () => void;
}

/** Shows what happened while an order waited, for its player to give it or drop it. */
export function HeldSheet({
  state: { game, dice },
  outbox,
  waiting,
  onDrop,
  onClose,
}: HeldSheetProps): JSX.Element {
  const { id, order, seen, held, rolls } = waiting;
  const narrator = useBattleNarrator(game.record);
  const say = waitingWords(narrator.language);
  const [lacking, setLacking] = useState<{ game: Game; first: Attempt } | null>(null);
  if (lacking !== null) {
    const resume = (told: Attempt): void => {
      setLacking(null);
      outbox.resume(id, told, lacking.game);
    };
    return <OrderSheet {...lacking} onDone={resume} onClose={() => setLacking(null)} />;
  }
  const since = ordersSince(seen, game);
  const lines = eventLines(narrator, since?.flatMap(({ events }) => events) ?? []);
  const refusal = refusalOf(game.battle, order);
  const give = (): void => {
    const first = carryOver(game, order, waiting);
    if (dice !== 'server' && attempt(game, first).status === 'asking') setLacking({ game, first });
    else outbox.resume(id, first, game);
  };
  return (
    <Sheet
      title={say('title')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onDrop}>{say('drop')}</Button>
          <Button kind="primary" disabled={refusal !== null} onClick={give}>
            {say('give')}
          </Button>
        </>
      }
    >
      <div class="stack" aria-live="polite">
        <p>
          <b>{describeOrder(narrator, order)}.</b> {rolls.length > 0 && say('diceKept')}
        </p>
        {refusal && <p class="notice">{explainOrderRefusal(narrator, game.battle, order, refusal)}</p>}
        {(held === 'failed' || held === 'rest') && <p>{say(held)}</p>}
        {since === null && <p>{say('undone')}</p>}
        {lines.length > 0 && (
          <>
            <p>{say('meanwhile')}</p>
            <div class="log">
              <Lines narrator={narrator} lines={lines} />
            </div>
          </>
        )}
      </div>
    </Sheet>
  );
}

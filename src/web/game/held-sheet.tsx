import type { JSX } from 'preact';
import { refusalOf } from '../../battle/decide.js';
import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import { eventLines } from '../../text/battle/log.js';
import { explainOrderRefusal } from '../../text/battle/refusals.js';
import { heldWords } from '../../text/screens/held.js';
import { useStore } from '../store.js';
import { Button } from '../ui/button.js';
import { Sheet } from '../ui/sheet.js';
import { Lines } from './log.js';
import { relationTo, ordersSince } from './concurrent-orders.js';
import { useBattleNarrator } from './narrator.js';
import type { Session } from './session.js';

interface HeldSheetProps {
  session: Session;
  /** The game for which the dice were typed. */
  then: Game;
  order: Order;
  /** The server did not take it, for want of a connection or of a disk. */
  failed: boolean;
  onAnswer: (give: boolean) => void;
}

/** Holds an order whose dice are typed, and follows the game until its player gives it or drops it. */
export function HeldSheet({ session, then, order, failed, onAnswer }: HeldSheetProps): JSX.Element {
  const { game } = useStore(session.state);
  const narrator = useBattleNarrator(game.record);
  const say = heldWords(narrator.language);
  const since = ordersSince(then, game);
  const lines = eventLines(narrator, since?.flatMap(({ events }) => events) ?? []);
  const refusal = refusalOf(game.battle, order);
  const obstacle =
    relationTo(order, since) === 'given'
      ? say('given')
      : refusal && explainOrderRefusal(narrator, game.battle, order, refusal);
  return (
    <Sheet
      title={say('title')}
      onClose={() => onAnswer(false)}
      actions={
        <>
          <Button onClick={() => onAnswer(false)}>{say('drop')}</Button>
          <Button kind="primary" disabled={obstacle !== null} onClick={() => onAnswer(true)}>
            {say('give')}
          </Button>
        </>
      }
    >
      <div class="stack" aria-live="polite">
        {failed && <p>{say('failed')}</p>}
        {since === null && <p>{say('undone')}</p>}
        {lines.length > 0 && (
          <>
            <p>{say('meanwhile')}</p>
            <div class="log">
              <Lines narrator={narrator} lines={lines} />
            </div>
          </>
        )}
        {obstacle !== null && <p class="notice">{obstacle}</p>}
      </div>
    </Sheet>
  );
}

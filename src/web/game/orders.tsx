import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refusalOf } from '../../battle/decide.js';
import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import { narratorOf } from '../../text/battle/log.js';
import { explainOrderRefusal } from '../../text/battle/refusals.js';
import { gameWords } from '../../text/screens/game.js';
import { settings } from '../settings.js';
import { toast } from '../ui/toast.js';
import { attempt, gameAfter, type Attempt } from './attempt.js';
import { useDiceQuestion } from './dice-question.js';
import { HeldSheet } from './held-sheet.js';
import { relationTo, carryOver, ordersSince } from './concurrent-orders.js';
import type { Delivery, Session } from './session.js';

interface Giving extends Partial<Omit<Attempt, 'order'>> {
  /** Orders without dice that lead up to it. They wait for its dice, so that closing the sheet gives none of them. */
  readonly after?: readonly Order[];
}

export interface Orders {
  /** Asks for whatever the order needs, and says why if it is refused. True once it is in the record. */
  readonly give: (order: Order, giving?: Giving) => Promise<boolean>;
  /** Render it somewhere: it is the sheet that asks. */
  readonly sheet: JSX.Element | null;
}

function report({ record, battle }: Game, order: Order, answer: Delivery): boolean {
  const { language, unit } = settings.get();
  if (answer === 'stale') toast(gameWords(language)('stale'));
  if (typeof answer === 'object')
    toast(explainOrderRefusal(narratorOf(language, record, unit), battle, order, answer));
  return answer === 'taken';
}

/** `onResumed` hears of an order whose dice were finished after a reload, since the caller of `give` is gone by then. */
export function useOrders(session: Session, onResumed?: (order: Order) => void): Orders {
  const question = useDiceQuestion<{ order: Order; giving: Giving }>(
    ({ order, giving }) => void give(order, giving).then((taken) => taken && onResumed?.(order)),
  );
  const [sheet, setSheet] = useState<JSX.Element | null>(null);
  const current = (): Game => session.state.get().game;
  const show = <T,>(render: (close: (answer: T) => void) => JSX.Element): Promise<T> =>
    new Promise((resolve) =>
      setSheet(
        render((answer) => {
          setSheet(null);
          resolve(answer);
        }),
      ),
    );
  const ask = async (game: Game, first: Attempt, after: readonly Order[] = []): Promise<Attempt | null> => {
    const { order, ...told } = first;
    const asking = attempt(game, first).status === 'asking';
    return asking ? question.ask(game, first, { order, giving: { ...told, after } }) : first;
  };
  const hold = (then: Game, order: Order, failed: boolean): Promise<boolean> =>
    show((close) => (
      <HeldSheet session={session} then={then} order={order} failed={failed} onAnswer={close} />
    ));

  async function send(game: Game, told: Attempt): Promise<Delivery> {
    // The faces are for the battle as it stood when the sheet opened.
    if (current().battle !== game.battle) return 'stale';
    const result = attempt(game, told);
    return result.status === 'refused' ? result.refusal : session.give(told.order, result.faces);
  }

  /** Real dice have been thrown for it, so it follows the game until it is taken or its player drops it. */
  async function insist(then: Game, told: Attempt): Promise<boolean> {
    const { order } = told;
    const answer = await send(then, told);
    if (answer !== 'stale' && answer !== 'failed') return report(then, order, answer);
    const bearing = relationTo(order, ordersSince(then, current()));
    if (bearing === 'given') return report(then, order, 'stale');
    const overtaken = answer === 'stale' && current() !== then;
    const clear = overtaken && bearing === 'unrelated' && refusalOf(current().battle, order) === null;
    if (!clear && !(await hold(then, order, !overtaken))) return false;
    const now = current();
    const again = await ask(now, carryOver(then, now, told));
    return again !== null && insist(now, again);
  }

  const give: Orders['give'] = async (order, { after = [], ...given } = {}) => {
    const { game: before, dice } = session.state.get();
    if (dice === 'server') return report(before, order, await session.give(order, null));
    const first = { order, typed: [], appRolls: dice === 'app', ...given };
    const supposed = gameAfter(before, after);
    if (supposed === null) return report(before, order, 'stale');
    const told = attempt(supposed, first).status === 'asking' ? await ask(supposed, first, after) : first;
    if (told === null) return false;
    if (after.length > 0 && current().battle !== before.battle) return report(before, order, 'stale');
    for (const earlier of after) if (!(await give(earlier))) return false;
    const game = after.length > 0 ? current() : before;
    const thrown = told !== first && game.record.setup.mode === 'table';
    return thrown ? insist(game, told) : report(game, order, await send(game, told));
  };
  return { give, sheet: question.sheet ?? sheet };
}

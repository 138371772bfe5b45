import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../../battle/orders.js';
import type { Game } from '../../battle/record.js';
import { narratorOf } from '../../text/battle-log.js';
import { explainOrderRefusal } from '../../text/battle-refusals.js';
import { gameWords } from '../../text/screens/game.js';
import { settings } from '../settings.js';
import { toast } from '../ui/toast.js';
import { attempt, OrderSheet, type Attempt } from './order-sheet.js';
import type { Answer, Session } from './session.js';

export interface Orders {
  /** Asks for whatever the order needs, and says why if it is refused. True once it is in the record. */
  readonly give: (order: Order, dice?: Partial<Omit<Attempt, 'order'>>) => Promise<boolean>;
  /** Render it somewhere: it is the sheet that asks. */
  readonly sheet: JSX.Element | null;
}

function report({ record, battle }: Game, order: Order, answer: Answer): boolean {
  const { language, unit } = settings.get();
  if (answer === 'stale') toast(gameWords(language)('stale'));
  if (typeof answer === 'object')
    toast(explainOrderRefusal(narratorOf(language, record, unit), battle, order, answer));
  return answer === 'taken';
}

export function useOrders(session: Session): Orders {
  const [sheet, setSheet] = useState<JSX.Element | null>(null);
  const ask = (game: Game, first: Attempt): Promise<Attempt | null> =>
    new Promise((resolve) => {
      const close = (answered: Attempt | null): void => {
        setSheet(null);
        resolve(answered);
      };
      setSheet(
        <OrderSheet key={first} game={game} first={first} onDone={close} onClose={() => close(null)} />,
      );
    });
  const give: Orders['give'] = async (order, given) => {
    const { game, dice } = session.state.get();
    if (dice === 'server') return report(game, order, await session.give(order, null));
    const first = { order, typed: [], appRolls: dice === 'app', ...given };
    const answered = attempt(game, first).status === 'asking' ? await ask(game, first) : first;
    if (answered === null) return false;
    // The faces were typed for the battle as it stood when the sheet opened.
    if (session.state.get().game.battle !== game.battle) return report(game, order, 'stale');
    const result = attempt(game, answered);
    return report(
      game,
      order,
      result.status === 'refused' ? result.refusal : await session.give(answered.order, result.faces),
    );
  };
  return { give, sheet };
}

// An order that waits for its player. The question outlives a reload, and its sheet keeps what was entered in it.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../battle/record.js';
import { discardDraft, keyOnScreen, readDraft, writeDraft } from '../ui/draft.js';
import type { Attempt } from './attempt.js';
import { OrderSheet } from './order-sheet.js';

/** It calls `close` with the answer, or with null if the player gives up. */
type QuestionSheet<A> = (close: (answer: A | null) => void) => JSX.Element;

export interface OrderQuestion<T> {
  /** `request` is what to ask again after a reload. */
  readonly ask: <A>(sheet: QuestionSheet<A>, request: T) => Promise<A | null>;
  readonly sheet: JSX.Element | null;
}

export function diceSheet(game: Game, first: Attempt): QuestionSheet<Attempt> {
  return (close) => (
    <OrderSheet key={first} game={game} first={first} onDone={close} onClose={() => close(null)} />
  );
}

/** `resume` is called once, with the request whose sheet was open when the page was reloaded. */
export function useOrderQuestion<T>(resume: (request: T) => void): OrderQuestion<T> {
  const [sheet, setSheet] = useState<JSX.Element | null>(null);
  const key = keyOnScreen('dice-question');
  useLayoutEffect(() => {
    const request = readDraft(key) as T | undefined;
    discardDraft(key);
    if (request !== undefined) resume(request);
  }, []);
  const ask: OrderQuestion<T>['ask'] = (sheetOf, request) =>
    new Promise((resolve) => {
      writeDraft(key, request);
      setSheet(
        sheetOf((answer) => {
          discardDraft(key);
          setSheet(null);
          resolve(answer);
        }),
      );
    });
  return { ask, sheet };
}

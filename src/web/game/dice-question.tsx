// An order that waits for real dice. The question outlives a reload, and the order sheet keeps the dice typed for it.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../battle/record.js';
import { discardDraft, keyOnScreen, readDraft, writeDraft } from '../ui/draft.js';
import type { Attempt } from './attempt.js';
import { OrderSheet } from './order-sheet.js';

export interface DiceQuestion<T> {
  /** Null if the player closes the sheet. `request` is what to ask again after a reload. */
  readonly ask: (game: Game, first: Attempt, request: T) => Promise<Attempt | null>;
  readonly sheet: JSX.Element | null;
}

/** `resume` is called once, with the request whose sheet was open when the page was reloaded. */
export function useDiceQuestion<T>(resume: (request: T) => void): DiceQuestion<T> {
  const [sheet, setSheet] = useState<JSX.Element | null>(null);
  const key = keyOnScreen('dice-question');
  useLayoutEffect(() => {
    const request = readDraft(key) as T | undefined;
    discardDraft(key);
    if (request !== undefined) resume(request);
  }, []);
  const ask: DiceQuestion<T>['ask'] = (game, first, request) =>
    new Promise((resolve) => {
      const close = (told: Attempt | null): void => {
        discardDraft(key);
        setSheet(null);
        resolve(told);
      };
      writeDraft(key, request);
      setSheet(
        <OrderSheet key={first} game={game} first={first} onDone={close} onClose={() => close(null)} />,
      );
    });
  return { ask, sheet };
}

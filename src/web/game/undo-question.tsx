import type { JSX } from 'preact';
import { undoesRoll, type BattleRecord } from '../../battle/record.js';
import { eventLines } from '../../text/battle/log.js';
import { gameWords } from '../../text/screens/game.js';
import { joinedWords } from '../../text/screens/joined.js';
import { useStore } from '../store.js';
import { Confirm } from '../ui/confirm.js';
import { Sheet } from '../ui/sheet.js';
import { Lines } from './log.js';
import { useBattleNarrator } from './narrator.js';
import type { Session } from './session.js';

/** The last `count` orders of a record. */
export interface OrdersToUndo {
  readonly record: BattleRecord;
  readonly count: number;
}

interface UndoQuestionProps extends OrdersToUndo {
  session: Session;
  onClose: () => void;
}

/** Asks about the orders that it shows. Once they are not the last, it can undo nothing. */
export function UndoQuestion({ session, record, count, onClose }: UndoQuestionProps): JSX.Element {
  useStore(session.state);
  const narrator = useBattleNarrator(record);
  const say = gameWords(narrator.language);
  const stands = (): boolean => session.state.get().game.record.entries === record.entries;
  if (!stands()) {
    return (
      <Sheet title={say('notUndone')} onClose={onClose}>
        <p role="alert">{say('notUndoneWhy')}</p>
      </Sheet>
    );
  }
  const rolled = undoesRoll(record, count);
  const entries = record.entries.slice(-count).filter(({ faces }) => !rolled || faces.length > 0);
  const lines = eventLines(
    narrator,
    entries.flatMap(({ events }) => events),
  );
  return (
    <Confirm
      title={say(rolled ? 'undoRoll' : 'undoOthers')}
      yes={say('takeBack')}
      no={say('keep')}
      onYes={() => stands() && void session.undo(count)}
      onClose={onClose}
    >
      <p>
        {say(rolled ? 'undoRollWhy' : 'undoOthersWhy')}{' '}
        {session.needsConsent?.(count) && joinedWords(narrator.language)('consent')}
      </p>
      <div class="log">
        <Lines narrator={narrator} lines={lines.filter(({ dice }) => !rolled || dice.length > 0)} />
      </div>
    </Confirm>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { undoesRoll, type BattleRecord, type Entry } from '../../battle/record.js';
import { eventLines } from '../../text/battle-log.js';
import { gameWords } from '../../text/screens/game.js';
import { joinedWords } from '../../text/screens/joined.js';
import { useStore } from '../store.js';
import { IconButton } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { ICONS } from '../ui/icon.js';
import { useUndoKeys } from '../undo-keys.js';
import { Lines } from './log.js';
import { useBattleNarrator } from './narrator.js';
import type { Command, Session } from './session.js';

/** On the chart, a change of sails or a turn is given by the same tap as the order after it. */
function isPrelude(entry: Entry | undefined): boolean {
  return entry?.events.length === 1 && (entry.order.type === 'sails' || entry.order.type === 'turn');
}

/** Back to before a person's last order, or the computer would just give its own again. 0 if there is none. */
function ordersToUndo({ setup, entries }: BattleRecord, commands: readonly Command[]): number {
  const computers = new Set(
    setup.ships.filter((ship) => commands.some(({ side }) => side === ship.side)).map(({ id }) => id),
  );
  const last = entries.findLastIndex(
    ({ order }) =>
      order.type === 'correct' || (order.type !== 'begin' && !('ship' in order && computers.has(order.ship))),
  );
  if (last < 0) return 0;
  const first =
    setup.mode === 'chart'
      ? entries.findLastIndex((_, index) => index <= last && !isPrelude(entries[index - 1]))
      : last;
  return entries.length - first;
}

export function UndoRedo({ session }: { session: Session }): JSX.Element {
  const { game, commands, sides, umpire } = useStore(session.state);
  const { record } = game;
  const narrator = useBattleNarrator(record);
  const say = gameWords(narrator.language);
  const [asking, setAsking] = useState(false);
  const count = umpire || sides.length > 0 ? ordersToUndo(record, commands) : 0;
  const undo = (): void => void session.undo(count);
  const askOrUndo = (): void => {
    if (count > 0 && undoesRoll(record, count)) setAsking(true);
    else if (count > 0) undo();
  };
  const redo = (): void => void (record.undone.length > 0 && session.redo());
  useUndoKeys(askOrUndo, redo);
  const rolls = asking
    ? record.entries.slice(-count).flatMap(({ faces, events }) => (faces.length > 0 ? events : []))
    : [];
  return (
    <>
      <IconButton
        kind="plain"
        icon={ICONS.undo}
        label={say('undo')}
        disabled={count === 0}
        onClick={askOrUndo}
      />
      {record.undone.length > 0 && session.mayRedo?.() !== false && (
        <IconButton kind="plain" icon={ICONS.redo} label={say('redo')} onClick={redo} />
      )}
      {asking && (
        <Confirm
          title={say('undoRoll')}
          yes={say('takeBack')}
          no={say('keep')}
          onYes={undo}
          onClose={() => setAsking(false)}
        >
          <p>
            {say('undoRollWhy')} {session.needsConsent?.(count) && joinedWords(narrator.language)('consent')}
          </p>
          <div class="log">
            <Lines
              narrator={narrator}
              lines={eventLines(narrator, rolls).filter(({ dice }) => dice.length > 0)}
            />
          </div>
        </Confirm>
      )}
    </>
  );
}

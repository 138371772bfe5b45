import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { undoesRoll } from '../../battle/record.js';
import { eventLines } from '../../text/battle/log.js';
import { gameWords } from '../../text/screens/game.js';
import { joinedWords } from '../../text/screens/joined.js';
import { useStore } from '../store.js';
import { IconButton } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { ICONS } from '../ui/icon.js';
import { useUndoKeys } from '../undo-keys.js';
import { Lines } from './log.js';
import { useBattleNarrator } from './narrator.js';
import { ordersToRedo, ordersToUndo } from './undo-count.js';
import type { Session } from './session.js';

/** An order at a time, for a shared game may allow only some of them. */
async function redoTap(session: Session): Promise<void> {
  const { game, commands } = session.state.get();
  const undone = (): number => session.state.get().game.record.undone.length;
  const rest = undone() - ordersToRedo(game.record, commands);
  for (let left = undone(); left > rest && left === undone() && session.mayRedo?.() !== false; left--)
    await session.redo();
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
  const redo = (): void => void redoTap(session);
  useUndoKeys(askOrUndo, redo);
  const rolls = asking
    ? record.entries.slice(-count).flatMap(({ faces, events }) => (faces.length > 0 ? events : []))
    : [];
  return (
    <>
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.undo}
        label={say('undo')}
        disabled={count === 0}
        onClick={askOrUndo}
      />
      {record.undone.length > 0 && session.mayRedo?.() !== false && (
        <IconButton kind="plain" repeats icon={ICONS.redo} label={say('redo')} onClick={redo} />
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

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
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

/** A shared game restores an order at a time, for it may allow only some of them. */
async function redoTap(session: Session): Promise<void> {
  const { game, commands } = session.state.get();
  const undone = (): number => session.state.get().game.record.undone.length;
  const rest = undone() - ordersToRedo(game.record, commands);
  for (let left = undone(); left > rest && session.mayRedo?.() !== false; left = undone()) {
    await session.redo(left - rest);
    if (undone() >= left) return;
  }
}

/** Runs each tap once the one before has taken effect, so that it counts its orders in the game as that one left it. */
function useTapQueue(): (tap: () => Promise<void>) => void {
  const queue = useRef(Promise.resolve());
  return (tap) => void (queue.current = queue.current.then(tap, tap));
}

export function UndoRedo({ session }: { session: Session }): JSX.Element {
  const { game, commands, sides, umpire } = useStore(session.state);
  const { record } = game;
  const narrator = useBattleNarrator(record);
  const say = gameWords(narrator.language);
  const [asking, setAsking] = useState(false);
  const count = umpire || sides.length > 0 ? ordersToUndo(record, commands) : 0;
  const undo = (): void => void session.undo(count);
  const inTurn = useTapQueue();
  const askOrUndo = (): void =>
    inTurn(async () => {
      const latest = session.state.get().game.record;
      const orders = count > 0 ? ordersToUndo(latest, commands) : 0;
      if (orders > 0 && undoesRoll(latest, orders)) setAsking(true);
      else if (orders > 0) await session.undo(orders);
    });
  const redo = (): void => inTurn(() => redoTap(session));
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
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.redo}
        label={say('redo')}
        disabled={record.undone.length === 0 || session.mayRedo?.() === false}
        onClick={redo}
      />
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

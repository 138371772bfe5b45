import type { JSX } from 'preact';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { redone, undone, type UndoHistory } from '../undo-history.js';
import { useUndoKeys } from '../undo-keys.js';
import { IconButton } from './button.js';
import { ICONS } from './icon.js';

interface UndoButtonsProps<T> {
  history: UndoHistory<T>;
  onChange: (history: UndoHistory<T>) => void;
}

/** An editor's Undo and Redo, with their keys. */
export function UndoButtons<T>({ history, onChange }: UndoButtonsProps<T>): JSX.Element {
  const say = useSay(shellWords);
  const [noPast, noFuture] = [history.past.length === 0, history.future.length === 0];
  const undo = (): void => void (noPast || onChange(undone(history)));
  const redo = (): void => void (noFuture || onChange(redone(history)));
  useUndoKeys(undo, redo);
  return (
    <>
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.undo}
        label={say('undo')}
        disabled={noPast}
        onClick={undo}
      />
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.redo}
        label={say('redo')}
        disabled={noFuture}
        onClick={redo}
      />
    </>
  );
}

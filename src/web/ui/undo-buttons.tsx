import type { JSX } from 'preact';
import { shellWords } from '../../text/screens/shell.js';
import { useSay } from '../settings.js';
import { redone, undone, type UndoHistory } from '../undo-history.js';
import { useUndoKeys } from '../undo-keys.js';
import { IconButton } from './button.js';
import { ICONS } from './icon.js';

interface UndoButtonsProps {
  canUndo: boolean;
  canRedo: boolean;
  onUndo: () => void;
  onRedo: () => void;
}

/** Undo and Redo, with their keys. A key calls its handler even when the button is disabled. */
export function UndoButtons({ canUndo, canRedo, onUndo, onRedo }: UndoButtonsProps): JSX.Element {
  const say = useSay(shellWords);
  useUndoKeys(onUndo, onRedo);
  return (
    <>
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.undo}
        label={say('undo')}
        disabled={!canUndo}
        onClick={onUndo}
      />
      <IconButton
        kind="plain"
        repeats
        icon={ICONS.redo}
        label={say('redo')}
        disabled={!canRedo}
        onClick={onRedo}
      />
    </>
  );
}

interface HistoryButtonsProps<T> {
  history: UndoHistory<T>;
  onChange: (history: UndoHistory<T>) => void;
}

/** Undo and Redo in an editor. */
export function HistoryButtons<T>({ history, onChange }: HistoryButtonsProps<T>): JSX.Element {
  const [canUndo, canRedo] = [history.past.length > 0, history.future.length > 0];
  return (
    <UndoButtons
      canUndo={canUndo}
      canRedo={canRedo}
      onUndo={() => canUndo && onChange(undone(history))}
      onRedo={() => canRedo && onChange(redone(history))}
    />
  );
}

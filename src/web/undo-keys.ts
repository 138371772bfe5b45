import { useLayoutEffect } from 'preact/hooks';

/** Ctrl+Z and Ctrl+Shift+Z (or Ctrl+Y), except in a text field or under a dialog, which keep their own. */
export function useUndoKeys(undo: () => void, redo: () => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      if ((event.target as Element).closest('input[type=text], textarea, dialog')) return;
      event.preventDefault();
      if (event.shiftKey || event.key === 'y') redo();
      else undo();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  }, [undo, redo]);
}

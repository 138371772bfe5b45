import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeOnBack } from '../../shell/back.js';

/** Not yet in TypeScript's library, nor in every browser. */
declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Back and the Escape key call `onClose`, as they would for a sheet, rather than leave the game. */
export function useCloseRequest(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latest.current()), []);
  useLayoutEffect(() => {
    if (typeof CloseWatcher === 'undefined') return undefined;
    const watcher = new CloseWatcher();
    watcher.addEventListener('close', () => latest.current());
    return () => watcher.destroy();
  }, []);
}

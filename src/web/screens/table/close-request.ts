import { useLayoutEffect, useRef } from 'preact/hooks';

/** Not yet in TypeScript's library, nor in every browser. */
declare const CloseWatcher: (new () => EventTarget & { destroy(): void }) | undefined;

/** Android's Back and the Escape key call `onClose`, as they would for a dialog, rather than leave the game. */
export function useCloseRequest(onClose: () => void): void {
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    if (typeof CloseWatcher === 'undefined') return undefined;
    const watcher = new CloseWatcher();
    watcher.addEventListener('close', () => latest.current());
    return () => watcher.destroy();
  }, []);
}

import { useEffect } from 'preact/hooks';

/** A lock lapses when the tab is hidden, and WebKit gives one only after a gesture. */
const OCCASIONS = ['visibilitychange', 'click', 'touchend'];

/** Keeps the screen on, where the browser lets it. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let lock: WakeLockSentinel | 'asking' | null = null;
    const listening = new AbortController();
    const hold = (given: WakeLockSentinel | null): void => {
      lock = given;
      if (listening.signal.aborted) void given?.release();
    };
    const request = (): void => {
      if (lock === 'asking' || lock?.released === false || document.visibilityState !== 'visible') return;
      lock = 'asking';
      navigator.wakeLock.request('screen').then(hold, () => hold(null));
    };
    request();
    for (const type of OCCASIONS)
      document.addEventListener(type, request, { capture: true, signal: listening.signal });
    return () => {
      listening.abort();
      if (lock !== 'asking') void lock?.release();
    };
  }, [wanted]);
}

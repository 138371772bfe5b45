import { useLayoutEffect, useState } from 'preact/hooks';

/** About as long as lies between the taps of a double tap, in milliseconds. */
const SETTLING = 300;

/** False for a moment after a button appears or changes its meaning, to let the rest of a double tap go by. */
export function useSettled(meaning: string): boolean {
  const [settled, settle] = useState<string | null>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => settle(meaning), SETTLING);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

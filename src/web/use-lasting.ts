import { useEffect, useState } from 'preact/hooks';

/** Whether a condition has held for so many milliseconds, so that a short wait does not flash a notice. */
export function useLasting(condition: boolean, delay: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(() => setLasted(true), delay) : undefined;
    return () => clearTimeout(timer);
  }, [condition, delay]);
  return condition && lasted;
}

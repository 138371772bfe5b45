// Back closes the top sheet before it leaves the screen. For that, an open sheet doubles the screen's entry in the
// browser's history. The double stays when the sheet closes, because going back is asynchronous and would race with
// whatever the sheet's button does next. With no sheet open, Back and Forward step over it.
import { address, linkTo } from './router.js';

/** The state of both entries of a pair. */
interface Entry {
  readonly pair: number;
  readonly double: boolean;
}

const entry = (): Entry | null => history.state as Entry | null;

/** How to close each open sheet, the top one last. */
const closers: (() => void)[] = [];
let previous = entry();

function doubleEntry(): void {
  if (entry()?.double) return;
  const pair = Math.random();
  history.replaceState({ pair, double: false } satisfies Entry, '');
  history.pushState({ pair, double: true } satisfies Entry, '');
  previous = entry();
}

addEventListener('popstate', () => {
  const from = previous;
  const to = (previous = entry());
  if (to === null || to.pair !== from?.pair) return;
  // The screen may have replaced its address while on the other entry.
  history.replaceState(to, '', linkTo(address.get()));
  const close = closers.at(-1);
  if (to.double) history.forward();
  else if (close === undefined) history.back();
  else {
    // Back must be caught again if this sheet leads to another, or lies on one.
    doubleEntry();
    close();
  }
});

/** Until the function that it returns is called, Back calls `close` and stays on the screen. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  doubleEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

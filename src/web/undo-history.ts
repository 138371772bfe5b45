/** An editor's present value, with those that Undo and Redo lead to. */
export interface UndoHistory<T> {
  readonly past: readonly T[];
  readonly now: T;
  readonly future: readonly T[];
  /** A run of changes under one name, such as a drag or the typing of a word, is undone as one. */
  readonly gesture?: string;
}

export const MOST_UNDOS = 200;

export function newHistory<T>(now: T): UndoHistory<T> {
  return { past: [], now, future: [] };
}

export function withStep<T>(history: UndoHistory<T>, now: T, gesture?: string): UndoHistory<T> {
  const continues = gesture !== undefined && gesture === history.gesture;
  const past = continues ? history.past : [...history.past, history.now].slice(-MOST_UNDOS);
  return { past, now, future: [], gesture };
}

export function undone<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { past, now, future } = history;
  const last = past.at(-1);
  return last === undefined ? history : { past: past.slice(0, -1), now: last, future: [now, ...future] };
}

export function redone<T>(history: UndoHistory<T>): UndoHistory<T> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.now], now: next, future };
}

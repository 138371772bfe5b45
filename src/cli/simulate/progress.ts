import { simulateCommandWords } from '../../text/cli/simulate.js';
import type { Language } from '../../text/wording.js';
import { screenOf } from '../terminal.js';

const BAR = 20;
const REDRAW_MILLISECONDS = 100;
const WIPE = '\r\x1b[K';

export interface ProgressBar {
  show(done: number): void;
  wipe(): void;
}

type Terminal = Pick<NodeJS.WriteStream, 'isTTY' | 'columns' | 'write'>;

function clock(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A bar on a terminal, and nothing anywhere else. */
export function progressBar(
  language: Language,
  games: number,
  stream: Terminal = process.stderr,
): ProgressBar {
  if (!stream.isTTY || process.env['TERM'] === 'dumb')
    return { show: () => undefined, wipe: () => undefined };
  const start = performance.now();
  let drawn = -Infinity;
  return {
    show(done) {
      const now = performance.now();
      if (now - drawn < REDRAW_MILLISECONDS) return;
      drawn = now;
      const bar = '█'.repeat(Math.floor((BAR * done) / games)).padEnd(BAR, '░');
      const left = done === 0 ? '–:––' : clock(((now - start) * (games - done)) / done);
      const line = `${bar} ${simulateCommandWords(language)('progress', { done, games, left })}`;
      // A line that wrapped could not be wiped.
      stream.write(WIPE + line.slice(0, (stream.columns || screenOf(stream).width) - 1));
    },
    wipe: () => void stream.write(WIPE),
  };
}

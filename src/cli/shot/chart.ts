import { ratio, weightFrom, type Distribution } from '../../dice/distribution.js';
import type { Ship } from '../../rules/ship.js';
import { shotCommandWords } from '../../text/cli/shot.js';
import { formatChance } from '../../text/figures.js';
import type { Language } from '../../text/wording.js';
import { columns } from '../layout.js';
import type { Screen } from '../terminal.js';

const MOST_ROWS = 12;
const LONGEST_BAR = 28;
const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
/** The far tail is one row once it is this unlikely. */
const TAIL = 0.005;

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** Every possible damage, in a few rows. No damage has a row to itself, and a row starts at `sinksAt`. */
export function binsOf(damage: Distribution, sinksAt: number): Bin[] {
  const { weights, total } = damage;
  const last = weights.length - 1;
  let top = last;
  for (let tail = 0n; top > 1 && ratio((tail += weights[top] ?? 0n), total) < TAIL;) top--;
  const possible = weights.slice(0, top + 1).filter((weight) => weight > 0n).length;
  const step = possible <= MOST_ROWS ? 1 : Math.ceil(top / (MOST_ROWS - 2));
  const starts = new Set([0, 1, sinksAt].filter((start) => start <= last));
  for (let start = 2; start <= top; start++) {
    if ((sinksAt <= top ? start - sinksAt : start - 1) % step === 0) starts.add(start);
  }
  return [...starts]
    .sort((a, b) => a - b)
    .map((from, at, all) => {
      const next = all[at + 1] ?? last + 1;
      return {
        from,
        to: next - 1,
        chance: ratio(weightFrom(damage, from) - weightFrom(damage, next), total),
      };
    })
    .filter(({ chance }) => chance > 0);
}

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * LONGEST_BAR * EIGHTHS.length));
  return '█'.repeat(Math.floor(eighths / EIGHTHS.length)) + (EIGHTHS[eighths % EIGHTHS.length] ?? '');
}

export function damageChart(
  { paint }: Screen,
  language: Language,
  damage: Distribution,
  { points: sinksAt, kind }: Ship,
  dealt: number,
): string[] {
  const say = shotCommandWords(language);
  const bins = binsOf(damage, sinksAt);
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const rows = bins.map(({ from, to, chance }) => {
    const notes = [
      ...(from >= sinksAt ? [paint('dim', say(kind === 'fort' ? 'destroys' : 'sinks'))] : []),
      ...(dealt >= from && dealt <= to ? [paint('bold', `← ${say('thisShot')}`)] : []),
    ];
    return [
      from === to ? String(from) : `${from}–${to}`,
      formatChance(language, chance),
      [paint(from >= sinksAt ? 'red' : 'cyan', bar(chance / tallest)), ...notes].join(' '),
    ];
  });
  return columns([[paint('dim', say('column'))], ...rows], 'rr');
}

// All that reaches a terminal goes through here.
import { ISOLATE } from '../text/bidi.js';

/** Controls, line separators and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const ISOLATE_OR_UNPRINTABLE = new RegExp(`${ISOLATE.source}|${UNPRINTABLE.source}`, 'gu');

function escaped(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A user's text on one line, with nothing in it that a terminal would obey but the marks that isolate a name. */
export function printable(text: string): string {
  return text.replace(ISOLATE_OR_UNPRINTABLE, (found) =>
    found.length === 1 ? escaped(found) : found.charAt(0) + escaped(found.slice(1, -1)) + found.slice(-1),
  );
}

export function print(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  print([escaped(JSON.stringify(value))]);
}

export function warn(message: string): void {
  process.stderr.write(`bordada: ${printable(message)}\n`);
}

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
};
export type Style = keyof typeof CODES;

export interface Screen {
  /** The columns to fill. */
  readonly width: number;
  readonly paint: (style: Style | null, text: string) => string;
}

const USUAL_WIDTH = 80;
const NARROWEST = 50;
const WIDEST = 100;

export function screenOf(
  stream: { readonly isTTY?: boolean; readonly columns?: number } = process.stdout,
  env: NodeJS.ProcessEnv = process.env,
): Screen {
  const coloured = stream.isTTY === true && !env['NO_COLOR'] && env['TERM'] !== 'dumb';
  return {
    width: Math.max(NARROWEST, Math.min(WIDEST, stream.columns || USUAL_WIDTH)),
    paint: (style, text) =>
      coloured && style !== null && text !== ''
        ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m`
        : text,
  };
}

export function unpainted(text: string): string {
  // eslint-disable-next-line no-control-regex -- it takes off what `paint` puts on
  return text.replace(/\x1b\[\d+m/g, '');
}

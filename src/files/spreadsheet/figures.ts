// Numbers in cells, for working out what a sheet means. A ship's own figures are checked by the fleet's schema.
import { number } from '../schema.js';

const FIGURE = number();
const THOUSANDS = /^[1-9]\d{0,2}(?:([., ])\d{3})+(?!\1)(?:[.,]\d{1,2})?$/;

/** No cost has three decimals, so `1,350` and `1.350` are both more than a thousand. */
export function figureIn(cell = ''): number | undefined {
  if (cell.length > 30) return undefined;
  const digits = cell
    .normalize('NFKC')
    .replace(/^\+ ?| ?(?:pts?\.?|points|pontos|p)$/gi, '')
    .replace('−', '-');
  const whole = THOUSANDS.test(digits) ? digits.replace(/[., ](?=\d{3})/g, '') : digits;
  return /^[+–-]?[.,]?\d/.test(whole) ? FIGURE.safeParse(whole).data : undefined;
}

/** The figure in a line such as `Total: 540 pts`. */
export function lastFigureIn(text: string): number | undefined {
  return figureIn(
    text
      .slice(0, 200)
      .match(/\d+(?:[., ]\d{3})*(?:[.,]\d{1,2})?/g)
      ?.at(-1),
  );
}

export const agree = (a: number, b: number): boolean => Math.abs(a - b) < 0.015;

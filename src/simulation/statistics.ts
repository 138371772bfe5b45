/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The normal deviate that leaves 2.5% on each side. */
const Z = 1.959963984540054;

/** A share with Wilson's score interval, which stays honest near 0 and 1 and with few games. */
export function shareOf(count: number, games: number): Estimate {
  if (games === 0) return { value: 0, low: 0, high: 1 };
  const weight = games + Z * Z;
  const centre = (count + (Z * Z) / 2) / weight;
  const margin = (Z * Math.sqrt((count * (games - count)) / games + (Z * Z) / 4)) / weight;
  return {
    value: count / games,
    low: count === 0 ? 0 : centre - margin,
    high: count === games ? 1 : centre + margin,
  };
}

/**
 * How much a share rose between paired games: `rise` is the gains less the losses, `changed` the two together.
 * The interval is Agresti and Min's, which adds half a game to each of the four kinds of pair.
 */
export function changeInShare(rise: number, changed: number, games: number): Estimate {
  const weight = games + 2;
  const centre = rise / weight;
  const margin = (Z * Math.sqrt(changed + 1 - (rise * rise) / weight)) / weight;
  const value = games === 0 ? 0 : rise / games;
  return { value, low: Math.max(-1, centre - margin), high: Math.min(1, centre + margin) };
}

/** A mean with the normal interval, from the sum and the sum of squares. Null for fewer than two games. */
export function meanOf(sum: number, squares: number, games: number): Estimate | null {
  if (games < 2) return null;
  const value = sum / games;
  const margin = Z * Math.sqrt(Math.max(0, squares - sum * value) / (games - 1) / games);
  return { value, low: value - margin, high: value + margin };
}

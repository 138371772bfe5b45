/**
 * Fixed work that runs none of Bordada's code, and that needs no warming up. A time held against it stays about the
 * same on a slower processor, and grows when the code gets slower. A change here voids the targets.
 */
const TEXT = JSON.stringify(
  Array.from({ length: 2000 }, (_, at) => ({ at, x: at / 7, y: at % 61, side: 'blue' })),
);

/** The seconds of each of so many runs. Call it between pieces of the work, so that a busy spell falls on both. */
export function yardstickTimes(runs: number): number[] {
  return Array.from({ length: runs }, () => {
    const start = performance.now();
    JSON.parse(TEXT);
    return (performance.now() - start) / 1000;
  });
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Infinity;
}

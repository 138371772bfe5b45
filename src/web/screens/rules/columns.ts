/** Three runs of the items, in their order, with the tallest as short as it can be. */
export function inThreeColumns<T>(items: readonly T[], heightOf: (item: T) => number): T[][] {
  const heights = items.map(heightOf);
  const sum = (from: number, to?: number): number =>
    heights.slice(from, to).reduce((all, each) => all + each, 0);
  let best = { tallest: Infinity, second: 0, third: 0 };
  for (let second = 0; second <= items.length; second++) {
    for (let third = second; third <= items.length; third++) {
      const tallest = Math.max(sum(0, second), sum(second, third), sum(third));
      if (tallest < best.tallest) best = { tallest, second, third };
    }
  }
  return [items.slice(0, best.second), items.slice(best.second, best.third), items.slice(best.third)];
}

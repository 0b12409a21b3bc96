/** Events that can be counted up to any instant without a scan. */
export interface Tally {
  /** Ascending. */
  instants: Float64Array;
  /** An event at the instant counts. */
  upTo(instant: number): number;
}

export function tallyOf<Item>(
  items: readonly Item[],
  instantOf: (item: Item) => number | undefined,
): Tally {
  const all = new Float64Array(items.length);
  let count = 0;
  for (const item of items) {
    const instant = instantOf(item) ?? Infinity;
    if (instant !== Infinity) all[count++] = instant;
  }
  const instants = all.subarray(0, count).sort();
  function upTo(instant: number): number {
    let low = 0;
    let high = count;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((instants[middle] as number) <= instant) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return { instants, upTo };
}

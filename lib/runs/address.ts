/** Inclusive, and numbered from one within a thread. */
export interface CallRange {
  firstCall: number;
  lastCall: number;
}

/** `12-30,41` */
export function formatRanges(ranges: readonly CallRange[]): string {
  return ranges
    .map(({ firstCall, lastCall }) =>
      firstCall === lastCall ? `${firstCall}` : `${firstCall}-${lastCall}`,
    )
    .join();
}

/** Null unless all of the text is call numbers and ranges. */
export function parseRanges(text: string): CallRange[] | null {
  const ranges: CallRange[] = [];
  for (const part of text.split(",")) {
    const [, first, last = first] = /^\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?$/.exec(part) ?? [];
    const ends = [Number(first), Number(last)];
    if (!ends.every((end) => end >= 1)) return null;
    ranges.push({ firstCall: Math.min(...ends), lastCall: Math.max(...ends) });
  }
  return ranges;
}

export function isInRanges(call: number, ranges: readonly CallRange[]): boolean {
  return ranges.some(({ firstCall, lastCall }) => call >= firstCall && call <= lastCall);
}

/** A run's page, opened at one of its threads and with some of that thread's calls selected. */
export function runHref(
  run: string,
  { thread, calls = [] }: { thread?: string; calls?: readonly CallRange[] } = {},
): string {
  const query = new URLSearchParams();
  if (thread && thread !== run) query.set("thread", thread);
  if (calls.length > 0) query.set("calls", formatRanges(calls));
  const path = `/runs/${encodeURIComponent(run)}`;
  return query.size > 0 ? `${path}?${query}#context` : path;
}

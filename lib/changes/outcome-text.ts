import { countOf, formatCount, formatDuration } from "@/lib/format/numbers";

/** What an import or a sync did, as the terminal and the Import page say it. */
export function outcomeText(outcome: {
  added: number;
  updated: number;
  unchanged: number;
  skipped?: number;
}): string {
  const { added, updated, unchanged, skipped } = outcome;
  const counts = `${countOf(added, "change")} added, ${formatCount(updated)} updated, ${formatCount(unchanged)} unchanged`;
  return skipped ? `${counts}; ${countOf(skipped, "row")} skipped.` : `${counts}.`;
}

export function progressText(progress: { read: number; total?: number; waiting?: number }): string {
  const { read, total, waiting } = progress;
  const count = total
    ? `${formatCount(read)} of ${countOf(total, "change")}`
    : countOf(read, "change");
  return waiting
    ? `${count} read; waiting ${formatDuration(waiting)} for the rate limit`
    : `${count} read`;
}

import { countOf, formatCount } from "@/lib/format/numbers";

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

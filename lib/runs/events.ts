import { formatDuration } from "@/lib/format/numbers";
import type { CallRow } from "./calls";

const RESET_LABELS: Record<NonNullable<CallRow["reset"]>, string> = {
  compaction: "Compaction",
  "forced-compaction": "Compaction, forced by a full window",
  "cleared-results": "Old tool results cleared",
  rewind: "Rewind",
  shrink: "The context shrank",
};

/** What is unusual about a call, in words. */
export function eventsOf({ reset, cacheLoss, gapMs, copy }: CallRow): string[] {
  return [
    reset && RESET_LABELS[reset],
    cacheLoss && `Cache loss, ${formatDuration(gapMs)} after the call before`,
    copy && "A copy, billed elsewhere",
  ].filter((event) => typeof event === "string");
}

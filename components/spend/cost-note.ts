import { countOf, formatUsd } from "@/lib/format/numbers";

/** What a cost leaves out, to go under its figure. */
export function costNote(gaps: { unpricedCalls: number; unloggedUsd: number }): string {
  const parts = [
    gaps.unpricedCalls > 0 && countOf(gaps.unpricedCalls, "unpriced call"),
    gaps.unloggedUsd >= 0.005 && `about ${formatUsd(gaps.unloggedUsd)} unlogged`,
  ].filter(Boolean);
  return parts.length > 0 ? `Plus ${parts.join(" and ")}` : "";
}

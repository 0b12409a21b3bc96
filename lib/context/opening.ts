import type { LoggedThread } from "@/lib/ledger/logged";
import type { Item } from "@/lib/ledger/trace";
import type { SourceName } from "@/lib/ledger/vocabulary";
import { itemOf } from "./items";

/** Median starting contexts, for a fork whose parent's log is missing. */
const USUAL_BASELINE: Partial<Record<SourceName, number>> = { "claude-code": 32_000, pi: 2_000 };
const OTHER_USUAL_BASELINE = 12_000;
/** Tool servers and project rules can well double a baseline, so less is no sign of history. */
const RESUMED_ABOVE = 2;

export interface Origin {
  source: SourceName;
  parentBaseline?: number;
}

/** Whether the log opens in the middle of a conversation. */
function followsUnloggedHistory({ events }: LoggedThread): boolean {
  const first = events.find((event) => event.kind !== "input" || event.blocks.length > 0);
  if (first?.kind !== "input") return false;
  return first.parent !== undefined || first.blocks.some(({ kind }) => kind === "tool-result");
}

/** The part of a thread's first context that its log does not show. */
export function openingItems(tokens: number, thread: LoggedThread, isFork: boolean, from: Origin) {
  const usual = from.parentBaseline ?? USUAL_BASELINE[from.source] ?? OTHER_USUAL_BASELINE;
  const inherits = isFork || (tokens > RESUMED_ABOVE * usual && followsUnloggedHistory(thread));
  const baseline = inherits ? Math.min(tokens, usual) : tokens;
  return [itemOf("baseline", baseline), itemOf("inherited", tokens - baseline)] satisfies Item[];
}

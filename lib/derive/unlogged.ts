import { estimateOf } from "@/lib/context/estimate";
import type { LoggedThread } from "@/lib/ledger/logged";
import { windowSizeOf } from "@/lib/ledger/steps";
import type { TokenClass } from "@/lib/ledger/tokens";
import type { Call, ThreadTrace } from "@/lib/ledger/trace";
import { MINUTE } from "@/lib/time/zone";

/** A compaction's own log, where there is one, ends this close to it. */
const COMPACTION_SPAN = 10 * MINUTE;

function add(call: Call | undefined, tokenClass: TokenClass, tokens: number): void {
  if (call?.billed && call.rates && tokens > 0) call.unloggedUsd += tokens * call.rates[tokenClass];
}

function addUnfinishedOutput({ steps }: ThreadTrace): void {
  for (const { call, written } of steps) {
    if (!call.unfinished) continue;
    let size = 0;
    for (const { tokens, block } of written) {
      size += tokens || (block ? estimateOf(block, call.setup.model) : 0);
    }
    add(call, "output", size - call.tokens.output);
  }
}

/** The call that wrote a summary read the window from the cache. It is set beside the call before. */
function addCompactions({ events }: LoggedThread, loggedAt: readonly number[]): void {
  let last: Call | undefined;
  let compacted: Call | undefined;
  for (const event of events) {
    if (event.kind === "call") {
      if (!event.aside) last = event;
    } else if (event.kind === "input") {
      if (!compacted) continue;
      for (const block of event.blocks) {
        if (block.kind !== "summary") continue;
        add(compacted, "output", estimateOf(block, compacted.setup.model));
      }
    } else if (!event.clearedResults) {
      const isLogged =
        event.billed || loggedAt.some((at) => Math.abs(at - event.at) < COMPACTION_SPAN);
      compacted = isLogged ? undefined : last;
      if (compacted) add(compacted, "cacheRead", windowSizeOf(compacted));
      last = undefined;
    }
  }
}

/** Estimates the billed work that a thread's log omits. `compactedAt` are its logged compaction calls. */
export function estimateUnlogged(
  logged: LoggedThread,
  trace: ThreadTrace,
  compactedAt: readonly number[],
): void {
  addUnfinishedOutput(trace);
  addCompactions(logged, compactedAt);
  for (const { step, workers, lastCallTokens = 0 } of trace.dispatches) {
    if (workers.length === 0) add(trace.steps[step]?.call, "cacheWrite5m", lastCallTokens);
  }
}

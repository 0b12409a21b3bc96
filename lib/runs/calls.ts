import { isCacheLoss } from "@/lib/context/cache-loss";
import { windowsOf } from "@/lib/context/window";
import { isCompaction, windowSizeOf } from "@/lib/ledger/steps";
import { sumOf, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { Call, Step, ThreadTrace } from "@/lib/ledger/trace";
import { COMPONENTS } from "@/lib/ledger/vocabulary";

/** A compacted window is new, and a much smaller one may be read whole: neither lost anything. */
function lostCache(previous: Call | undefined, step: Step): boolean {
  const { call } = step;
  if (!previous || !call.billed || isCompaction(step)) return false;
  return isCacheLoss(previous, call) && call.tokens.cacheRead < windowSizeOf(call) / 2;
}

/** A thread's calls, each with its window split by `components`: those that it ever holds. */
export function callRowsOf(thread: ThreadTrace, weights: Tokens) {
  const windows = windowsOf(thread);
  const components = COMPONENTS.filter((name) => windows.some((window) => window[name]));
  const rows = thread.steps.map((step, index) => {
    const { call, reset } = step;
    const previous = thread.steps[index - 1]?.call;
    return {
      call: index + 1,
      at: new Date(call.at).toISOString(),
      /** Since the call before. */
      gapMs: previous ? Math.max(0, call.at - previous.at) : null,
      model: call.setup.model,
      tokens: call.tokens,
      context: windowSizeOf(call),
      window: components.map((name) => windows[index]?.[name] ?? 0),
      usd: call.billed && !call.rates ? null : call.usd,
      inputEquivalents: call.billed ? weigh(call.tokens, weights) : 0,
      /** Billed in the thread that first made it. */
      copy: !call.billed && sumOf(call.tokens) > 0,
      reset,
      cacheLoss: lostCache(previous, step),
    };
  });
  return { components, rows };
}

export type CallRow = ReturnType<typeof callRowsOf>["rows"][number];

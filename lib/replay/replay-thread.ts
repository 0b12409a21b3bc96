import { contextOf, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { PriceBook } from "@/lib/prices/price-book";
import { lifetimeOf, offersLifetimes, reshape, retime } from "./cache";
import { addCost, type Cost, noCost } from "./cost";
import type { CacheLifetime, Levers } from "./levers";
import { summaryCall, windowAfterReset } from "./reset";
import { searchRuns, workerCalls } from "./search-worker";
import type { ReplaySettings } from "./settings";
import type { TapeCall, TapeThread } from "./tape";

export interface ReplayInputs {
  settings: ReplaySettings;
  prices: PriceBook;
}

export interface ThreadReplay {
  cost: Cost;
  /** The calls before which the replay reset the window. */
  resets: number[];
}

export interface Observers {
  /** Told of each recorded call: its projected window, and its cost with all that it brought on. */
  watch?(call: TapeCall, window: number, usd: number): void;
  /** Told of each charge, with the recorded call that brought it on. */
  onCharge?(call: TapeCall, tokens: Tokens, usd: number): void;
}

/**
 * Walks a thread's calls with a changed window. The whole state is one number, `removed`: how much
 * smaller the projected window is than the recorded one. What levers remove is old by the next
 * call, so it comes out of the cache read first.
 */
export function replayThread(
  thread: TapeThread,
  levers: Levers,
  { settings, prices }: ReplayInputs,
  { watch, onCharge }: Observers = {},
): ThreadReplay {
  const { calls } = thread;
  const cost = noCost();
  const resets: number[] = [];
  const model = levers.models?.[thread.role];
  const setup = model === undefined ? undefined : { model };
  const charge = (call: TapeCall, tokens: Tokens, window: number, webSearches = 0) => {
    if (!call.counted) return;
    // An unpriced call has no actual cost to compare with, so it has no projected one.
    const isPricedAnew = call.priced && (tokens !== call || setup !== undefined);
    const rates = isPricedAnew ? prices.ratesFor(setup ?? call.setup, call.at, window) : null;
    const usd = rates ? weigh(tokens, rates) + webSearches * rates.perWebSearch : call.usd;
    addCost(cost, tokens, usd);
    onCharge?.(call, tokens, usd);
  };

  const controller = thread.role === "controller";
  const boundaries =
    controller && levers.compactAtIncrements
      ? new Set(thread.increments.slice(1).map(({ call }) => call))
      : undefined;
  const rollover = levers.rollover ?? Number.POSITIVE_INFINITY;
  const unread = levers.scopedReviews ? 1 - (thread.reviewShare ?? 1) : 0;
  const searches = levers.offloadSearch && thread.main ? searchRuns(calls, settings) : [];
  const cache = levers.cache && calls.some(lifetimeOf) ? levers.cache : undefined;
  let nextSearch = 0;
  let lifetime: CacheLifetime | undefined;
  let previous: TapeCall | undefined;
  let removed = 0;

  calls.forEach((call, index) => {
    const usdBefore = cost.usd;
    if (previous && call.kept < previous.context) removed *= survivingShare(call, previous);
    let removedFromCache = removed;
    removed += call.resultTokens * unread;
    if (controller && levers.briefsByReference) {
      removed += Math.max(0, call.briefTokens - call.briefs * settings.pointerTokens);
    }

    const search = searches[nextSearch];
    const searching = search !== undefined && index >= search.first;
    if (searching) removed += call.searchTokens;
    if (searching && index === search.last) {
      for (const { as, tokens } of workerCalls(calls.slice(search.first, index + 1), settings)) {
        charge(as, tokens, contextOf(tokens));
      }
      removed -= settings.searchReportTokens;
      nextSearch += 1;
    }

    if (!searching || index === search.last) {
      const retimed = cache && cache !== (lifetimeOf(call) ?? lifetime);
      const sent =
        retimed && offersLifetimes(call.setup.model)
          ? retime(call, previous, lifetime, cache)
          : call;
      const window = call.context - removed;
      const fresh = windowAfterReset(call.baseline, settings);
      const due = index > 0 && !call.compacted && (window > rollover || boundaries?.has(index));
      if (due && window - fresh >= settings.leastResetTokens) {
        charge(call, summaryCall(call, sent, window, settings), window);
        if (call.counted) resets.push(index);
        removed = call.context - fresh;
        removedFromCache = Number.POSITIVE_INFINITY;
      }
      const tokens = without(sent, call.baseline, removed, removedFromCache);
      charge(call, tokens, call.context - removed, call.webSearches);
    }
    watch?.(call, call.context - removed, cost.usd - usdBefore);
    lifetime = lifetimeOf(call) ?? lifetime;
    previous = call;
  });
  for (const call of thread.asides) charge(call, call, call.context, call.webSearches);
  return { cost, resets };
}

/** A quick test, so that the many threads that a lever cannot reach are not replayed. */
export function mayChange(thread: TapeThread, levers: Levers): boolean {
  const { rollover, cache } = levers;
  return Boolean(
    levers.models?.[thread.role] ||
      (thread.role === "controller" && (levers.briefsByReference || levers.compactAtIncrements)) ||
      (levers.scopedReviews && thread.reviewShare !== undefined) ||
      (levers.offloadSearch && thread.main && thread.calls.some((call) => call.searchTokens > 0)) ||
      (rollover && thread.calls.some((call) => call.context > rollover)) ||
      (cache && thread.calls.some((call) => (lifetimeOf(call) ?? cache) !== cache)),
  );
}

/** A recorded compaction still happens, and any other shrink takes its share of everything. */
function survivingShare(call: TapeCall, previous: TapeCall): number {
  const before = previous.context - previous.baseline;
  if (call.compacted || before <= 0) return 0;
  return Math.min(1, Math.max(0, call.kept - call.baseline) / before);
}

/** A call's tokens with some taken out of its window. The baseline stays as cached as it was. */
function without(sent: Tokens, baseline: number, removed: number, old: number): Tokens {
  if (removed === 0 && old === 0) return sent;
  const context = Math.max(0, contextOf(sent) - removed);
  const read = Math.max(Math.min(sent.cacheRead, baseline), sent.cacheRead - old);
  return reshape(sent, context, Math.min(read, context));
}

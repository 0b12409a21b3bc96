import type { Tokens } from "@/lib/ledger/tokens";
import { lifetimeOf, missedCache } from "./cache";
import type { ReplaySettings } from "./settings";
import type { TapeCall } from "./tape";

/** Consecutive calls that received nothing but search results. Both ends are inclusive. */
export interface SearchRun {
  first: number;
  last: number;
  tokens: number;
}

const BRIEF_TOKENS = 300;

/** The runs of searches that are large enough to hand to a worker. */
export function searchRuns(calls: TapeCall[], settings: ReplaySettings): SearchRun[] {
  const runs: SearchRun[] = [];
  calls.forEach((call, index) => {
    // The main thread would have lost its cache all the same, so such a call cannot move.
    if (call.searchTokens === 0 || missedCache(call, call)) return;
    const open = runs.at(-1);
    if (open?.last === index - 1) {
      open.last = index;
      open.tokens += call.searchTokens;
    } else runs.push({ first: index, last: index, tokens: call.searchTokens });
  });
  return runs.filter(({ tokens }) => tokens >= settings.leastSearchTokens);
}

/**
 * The calls of the worker that takes over: it starts cold on the main thread's baseline, makes
 * the same searches, and answers the last result with its report. Each is paired with the
 * recorded call that it is priced as.
 */
export function workerCalls(
  searches: TapeCall[],
  settings: ReplaySettings,
): { as: TapeCall; tokens: Tokens }[] {
  const [first] = searches;
  if (!first) return [];
  const writes = searches.some(lifetimeOf);
  let window = 0;
  const send = (as: TapeCall, fresh: number, output: number) => {
    const cacheRead = window;
    window += fresh;
    const cacheWrite5m = writes ? fresh : 0;
    const input = fresh - cacheWrite5m;
    return { as, tokens: { input, cacheRead, cacheWrite5m, cacheWrite1h: 0, output } };
  };
  return [
    // Its output stands for the brief that the main thread writes.
    send(first, first.baseline + BRIEF_TOKENS, BRIEF_TOKENS),
    ...searches.map((call) =>
      send(
        call,
        call.searchTokens,
        call === searches.at(-1) ? settings.searchReportTokens : call.output,
      ),
    ),
  ];
}

import { addTokens, noTokens, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { TapeThread } from "./tape";

/** Unpriced calls are in `tokens` and not in `usd`. */
export interface Cost {
  tokens: Tokens;
  usd: number;
}

export function noCost(): Cost {
  return { tokens: noTokens(), usd: 0 };
}

export function addCost(sum: Cost, tokens: Tokens, usd: number): void {
  addTokens(sum.tokens, tokens);
  sum.usd += usd;
}

export function costLess({ tokens, usd }: Cost, less: Cost): Cost {
  const saved = {
    input: tokens.input - less.tokens.input,
    cacheRead: tokens.cacheRead - less.tokens.cacheRead,
    cacheWrite5m: tokens.cacheWrite5m - less.tokens.cacheWrite5m,
    cacheWrite1h: tokens.cacheWrite1h - less.tokens.cacheWrite1h,
    output: tokens.output - less.tokens.output,
  };
  return { tokens: saved, usd: usd - less.usd };
}

export function recordedCost(thread: TapeThread): Cost {
  const cost = noCost();
  for (const call of thread.calls) if (call.counted) addCost(cost, call, call.usd);
  for (const call of thread.asides) if (call.counted) addCost(cost, call, call.usd);
  return cost;
}

/** What calls did cost. */
export interface ActualCost extends Cost {
  unpricedCalls: number;
}

/** What a change saves. A loss is negative. */
export interface Saving {
  actualUsd: number;
  projectedUsd: number;
  savedUsd: number;
  actualInputEquivalents: number;
  projectedInputEquivalents: number;
  savedInputEquivalents: number;
  /** Of the dollars, or of the input-equivalents where nothing is priced. */
  savedShare: number | null;
  /** Its dollars are unknown, and not zero. */
  isUnpriced: boolean;
}

export function savingOf(actual: ActualCost, saved: Cost, weights: Tokens): Saving {
  const actualInputEquivalents = weigh(actual.tokens, weights);
  const savedInputEquivalents = weigh(saved.tokens, weights);
  const share =
    actual.usd > 0 ? saved.usd / actual.usd : savedInputEquivalents / actualInputEquivalents;
  return {
    actualUsd: actual.usd,
    projectedUsd: actual.usd - saved.usd,
    savedUsd: saved.usd,
    actualInputEquivalents,
    projectedInputEquivalents: actualInputEquivalents - savedInputEquivalents,
    savedInputEquivalents,
    savedShare: Number.isFinite(share) ? share : null,
    isUnpriced: actual.usd === 0 && actual.unpricedCalls > 0,
  };
}

/** Largest first: by dollars, and by input-equivalents among the unpriced. */
export function bySaving(first: Saving, second: Saving): number {
  return (
    second.savedUsd - first.savedUsd || second.savedInputEquivalents - first.savedInputEquivalents
  );
}

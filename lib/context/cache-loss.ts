import type { Call } from "@/lib/ledger/trace";

type Counted = Pick<Call, "tokens" | "context">;

export function cachedPrefixOf({ tokens, context }: Counted): number {
  const cached = tokens.cacheRead + tokens.cacheWrite5m + tokens.cacheWrite1h;
  return Math.min(cached, context ?? cached);
}

/** Whether the call read under half of what the one before left in the cache. A reset does so too. */
export function isCacheLoss(previous: Counted, call: Counted): boolean {
  return call.tokens.cacheRead < cachedPrefixOf(previous) / 2;
}

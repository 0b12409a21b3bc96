import { contextOf, type Tokens } from "@/lib/ledger/tokens";
import { missedCache } from "./cache";
import type { ReplaySettings } from "./settings";
import type { TapeCall } from "./tape";

export function windowAfterReset(baseline: number, settings: ReplaySettings): number {
  return baseline + settings.summaryTokens + settings.planTokens;
}

/**
 * The call that writes the summary. It reads the window from the cache, unless the recorded call
 * found the cache cold or most of the window had only just arrived: a reset must not be credited
 * with a cost that it would not have avoided.
 */
export function summaryCall(
  call: TapeCall,
  tokens: Tokens,
  window: number,
  settings: ReplaySettings,
): Tokens {
  const unread = contextOf(tokens) - tokens.cacheRead;
  const cached = missedCache(call, tokens) ? tokens.cacheRead : window - unread;
  const cacheRead = unread > window / 2 ? Math.max(0, Math.min(cached, window)) : window;
  return {
    input: window - cacheRead,
    cacheRead,
    cacheWrite5m: 0,
    cacheWrite1h: 0,
    output: settings.summaryTokens,
  };
}

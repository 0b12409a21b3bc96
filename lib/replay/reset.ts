import type { Tokens } from "@/lib/ledger/tokens";
import { missedCache } from "./cache";
import type { ReplaySettings } from "./settings";
import type { TapeCall } from "./tape";

export function windowAfterReset(baseline: number, settings: ReplaySettings): number {
  return baseline + settings.summaryTokens + settings.planTokens;
}

/**
 * The call that writes the summary. It reads the window from the cache, unless the recorded call
 * found the cache cold: a reset must not be credited with a loss that it would not have avoided.
 */
export function summaryCall(
  call: TapeCall,
  tokens: Tokens,
  window: number,
  settings: ReplaySettings,
): Tokens {
  const cacheRead = missedCache(call, tokens) ? Math.min(tokens.cacheRead, window) : window;
  return {
    input: window - cacheRead,
    cacheRead,
    cacheWrite5m: 0,
    cacheWrite1h: 0,
    output: settings.summaryTokens,
  };
}

import { cachedPrefixOf } from "@/lib/context/cache-loss";
import { contextOf, type Tokens } from "@/lib/ledger/tokens";
import { HOUR, MINUTE } from "@/lib/time/zone";
import type { CacheLifetime } from "./levers";
import type { TapeCall } from "./tape";

export const CACHE_LIFE_MS: Record<CacheLifetime, number> = { "5m": 5 * MINUTE, "1h": HOUR };

/** The lifetime at which a call wrote to the cache, if it wrote. */
export function lifetimeOf(tokens: Tokens): CacheLifetime | undefined {
  if (tokens.cacheWrite1h > tokens.cacheWrite5m) return "1h";
  return tokens.cacheWrite5m > 0 ? "5m" : undefined;
}

const CLAUDE = /claude|opus|sonnet|haiku/i;

/** Only Claude's cache offers a choice of lifetime. */
export function offersLifetimes(model: string): boolean {
  return CLAUDE.test(model);
}

/** The part of a call's window that the previous call left in the cache. */
export function cachedPrefix(call: TapeCall, previous: TapeCall): number {
  return Math.min(call.kept, cachedPrefixOf({ tokens: previous, context: previous.context }));
}

/** The call at another size and cache read. What it does not read, it sends as it did before. */
export function reshape(tokens: Tokens, context: number, cacheRead: number): Tokens {
  const fresh = context - cacheRead;
  const wrote = tokens.cacheWrite5m + tokens.cacheWrite1h;
  const input = wrote > 0 ? Math.min(tokens.input, fresh) : fresh;
  const cacheWrite1h = wrote > 0 ? ((fresh - input) * tokens.cacheWrite1h) / wrote : 0;
  const cacheWrite5m = fresh - input - cacheWrite1h;
  return { input, cacheRead, cacheWrite5m, cacheWrite1h, output: tokens.output };
}

/** A call's tokens had the cache lived for `wanted`, where its last write lived for `actual`. */
export function retime(
  call: TapeCall,
  previous: TapeCall | undefined,
  actual: CacheLifetime | undefined,
  wanted: CacheLifetime,
): Tokens {
  let { cacheRead, input } = call;
  if (previous && actual && actual !== wanted) {
    const gap = call.at - previous.at;
    const lifetimeDecides = gap > CACHE_LIFE_MS["5m"] && gap <= CACHE_LIFE_MS["1h"];
    if (lifetimeDecides && wanted === "5m") cacheRead = 0;
    if (lifetimeDecides && wanted === "1h" && call.setup.model === previous.setup.model) {
      cacheRead = Math.max(cacheRead, cachedPrefix(call, previous));
    }
  }
  const fresh = contextOf(call) - cacheRead;
  input = Math.min(input, fresh);
  return {
    input,
    cacheRead,
    cacheWrite5m: wanted === "5m" ? fresh - input : 0,
    cacheWrite1h: wanted === "1h" ? fresh - input : 0,
    output: call.output,
  };
}

/** Most of what it kept from the previous call was not read from the cache. */
export function missedCache(call: TapeCall, tokens: Tokens): boolean {
  return tokens.cacheRead < call.kept / 2;
}

import { noTokens, type Tokens } from "@/lib/ledger/tokens";
import { HOUR, MINUTE } from "@/lib/time/zone";

export type CacheLifetime = "5m" | "1h";

const UNCACHED_TOKENS = 3;

/** A context window and its prompt cache, which together decide what each call is billed. */
export class Window {
  size: number;
  readonly baseline: number;
  private readonly lifetime: CacheLifetime;
  private cached: number;
  private expiresAt = Number.POSITIVE_INFINITY;

  constructor(baseline: number, lifetime: CacheLifetime) {
    this.size = baseline;
    this.baseline = baseline;
    this.lifetime = lifetime;
    // Other sessions keep the start of the system prompt in the cache.
    this.cached = Math.floor(baseline * 0.6);
  }

  bill(at: number, output: number): Tokens {
    const cacheable = this.size - UNCACHED_TOKENS;
    const cacheRead = at > this.expiresAt ? 0 : Math.min(this.cached, cacheable);
    const tokens = { ...noTokens(), input: UNCACHED_TOKENS, cacheRead, output };
    tokens[this.lifetime === "1h" ? "cacheWrite1h" : "cacheWrite5m"] = cacheable - cacheRead;
    this.cached = cacheable;
    this.expiresAt = at + (this.lifetime === "1h" ? HOUR : 5 * MINUTE);
    this.size += output;
    return tokens;
  }

  shrinkTo(size: number): void {
    this.size = size;
    this.cached = Math.min(this.cached, size);
  }
}

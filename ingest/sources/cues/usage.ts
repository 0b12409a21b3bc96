import type { Tokens } from "@/lib/ledger/tokens";
import { countOf } from "../fields";

/** Counts as a log gives them. Output includes reasoning. */
interface Logged {
  input?: unknown;
  cacheRead?: unknown;
  cacheWrite?: unknown;
  output?: unknown;
}

/** For a source whose input is only what was not cached. */
export function disjointTokens(logged: Logged): Tokens {
  return {
    input: countOf(logged.input),
    cacheRead: countOf(logged.cacheRead),
    cacheWrite5m: countOf(logged.cacheWrite),
    cacheWrite1h: 0,
    output: countOf(logged.output),
  };
}

/** For a source whose input is the whole context, with what the cache read and wrote. */
export function inclusiveTokens(logged: Logged): Tokens {
  const tokens = disjointTokens(logged);
  tokens.input = Math.max(0, tokens.input - tokens.cacheRead - tokens.cacheWrite5m);
  return tokens;
}

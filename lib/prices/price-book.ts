import type { Setup } from "@/lib/ledger/evidence";
import type { Rates } from "@/lib/ledger/trace";

export interface PriceBook {
  /** The rates of a call at that instant and of that context size. Null when it is unpriced. */
  ratesFor(setup: Setup, at: number, context: number): Rates | null;
}

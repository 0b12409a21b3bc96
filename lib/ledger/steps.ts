import { contextOf } from "./tokens";
import type { Call, Step } from "./trace";

export function isCompaction({ reset }: Pick<Step, "reset">): boolean {
  return reset === "compaction" || reset === "forced-compaction";
}

/** The tokens in a call's window, which are fewer than it billed if it made several passes. */
export function windowSizeOf(call: Call): number {
  return call.context ?? contextOf(call.tokens);
}

/** A bare total adds up many requests, so its size says nothing of a long-context tier. */
export function pricedSizeOf(call: Call): number {
  return call.aside === "total" ? 0 : windowSizeOf(call);
}

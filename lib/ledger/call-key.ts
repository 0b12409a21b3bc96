import { digestOf } from "./digest";
import type { CallEvent } from "./evidence";
import { contextOf, sumOf } from "./tokens";
import type { SourceName } from "./vocabulary";

/** The variant of a thread id, and of a sighting that bills nothing. It ties, and claims no call. */
export const NO_CLAIM = 0;
const VARIANTS = 2 ** 31 - 1;

export function threadKey(source: SourceName, id: string): number {
  return digestOf(`${source} thread ${id}`);
}

export function callKey(source: SourceName, call: Pick<CallEvent, "id">): number {
  return digestOf(`${source} ${call.id}`);
}

/** Tells apart calls whose id a gateway reused. */
export function callVariant(call: Pick<CallEvent, "request" | "tokens" | "copied">): number {
  if (call.copied || sumOf(call.tokens) === 0) return NO_CLAIM;
  return 1 + ((call.request ? digestOf(call.request) : contextOf(call.tokens)) % VARIANTS);
}

import type { Block, CallEvent, Setup } from "@/lib/ledger/evidence";
import { contextOf, sumOf } from "@/lib/ledger/tokens";
import type { Call } from "@/lib/ledger/trace";

type Usage = Omit<CallEvent, "kind" | "setup">;

export function callOf(event: CallEvent, setup: Setup): Call & { kind: "call" } {
  // Every field is named, so that all calls have one shape and stay quick to read.
  return {
    kind: "call",
    id: event.id,
    request: event.request,
    at: event.at,
    setup,
    tokens: event.tokens,
    blocks: event.blocks,
    unfinished: event.unfinished,
    context: event.context || undefined,
    reasoningTokens: event.reasoningTokens,
    webSearches: event.webSearches,
    aside: event.aside,
    requests: event.requests,
    nested: event.nested,
    copied: event.copied,
    billed: false,
    foreign: undefined,
    rates: null,
    usd: 0,
    unloggedUsd: 0,
    link: undefined,
  };
}

/** Whether two sightings with one id are one call. A gateway can reuse an id. */
export function isSameCall(one: Usage, other: Usage): boolean {
  if (one.request || other.request) {
    return !one.request || !other.request || one.request === other.request;
  }
  const [context, otherContext] = [contextOf(one.tokens), contextOf(other.tokens)];
  return context === 0 || otherContext === 0 || context === otherContext;
}

/** The usage with the largest sum wins; of equal ones, a final one. */
export function takeLargerUsage(call: Call, sighting: Call): void {
  const gain = sumOf(sighting.tokens) - sumOf(call.tokens);
  if (gain < 0 || (gain === 0 && !call.unfinished)) return;
  call.tokens = sighting.tokens;
  call.unfinished = sighting.unfinished;
  call.context = sighting.context;
  call.reasoningTokens = sighting.reasoningTokens;
  call.webSearches = sighting.webSearches;
  call.requests = sighting.requests;
  const { model, provider, tier, region } = sighting.setup;
  call.setup = { ...call.setup, model, provider, tier, region };
}

/** Adds a later line of the call, from the same thread. */
export function mergeSighting(call: Call, sighting: Call): void {
  takeLargerUsage(call, sighting);
  call.request ??= sighting.request;
  call.copied &&= sighting.copied;
  if (sighting.nested && !call.nested) return;
  call.at = Math.min(call.at, sighting.at);
  call.blocks = uniteBlocks(call.blocks, sighting.blocks);
}

/** Some sources write a block again as it grows, so the longer one holds. */
export function uniteBlocks(known: readonly Block[], seen: readonly Block[]): Block[] {
  const blocks = [...known];
  for (const block of seen) {
    const index = known.findIndex(({ kind, id }) => block.id === id && block.kind === kind);
    const twin = known[index];
    if (!twin) blocks.push(block);
    else if (block.characters > twin.characters) blocks[index] = block;
  }
  return blocks;
}

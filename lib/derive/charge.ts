import { chargeByPosition } from "@/lib/context/position";
import { Window } from "@/lib/context/window";
import { NANO_USD } from "@/lib/ledger/rows";
import { TOKEN_CLASSES, type TokenClass } from "@/lib/ledger/tokens";
import type { Call, ThreadTrace } from "@/lib/ledger/trace";
import type { Component } from "@/lib/ledger/vocabulary";
import { costIn, type Lane, type OpenSlice, type Slices } from "./slices";

const ASIDES: Record<NonNullable<Call["aside"]>, [Component, tool: string]> = {
  advisor: ["tool-result", "advisor"],
  overhead: ["summary", ""],
  total: ["unexplained", ""],
};

function charge(slice: OpenSlice, lane: Lane, call: Call, tokenClass: TokenClass, tokens: number) {
  if (tokens === 0) return;
  const cost = costIn(slice, lane);
  cost.tokens[tokenClass] += tokens;
  if (call.rates) cost.nanoUsd += tokens * call.rates[tokenClass] * NANO_USD;
}

/** As `charge` on every lane. Nearly every call comes here, where naming the class is much quicker. */
function chargeReads(slice: OpenSlice, held: ReadonlyMap<Lane, number>, { rates }: Call): void {
  const rate = rates?.cacheRead ?? 0;
  held.forEach((tokens, lane) => {
    if (tokens === 0) return;
    const cost = costIn(slice, lane);
    cost.tokens.cacheRead += tokens;
    cost.nanoUsd += tokens * rate * NANO_USD;
  });
}

function chargeFees(slices: Slices, slice: OpenSlice, { webSearches, rates }: Call): void {
  if (!webSearches || !rates) return;
  const cost = costIn(slice, slices.lane("tool-args", "web search"));
  cost.nanoUsd += webSearches * rates.perWebSearch * NANO_USD;
}

function chargeAsides(slices: Slices, { asides, role }: ThreadTrace): void {
  for (const call of asides) {
    if (!call.billed || !call.aside) continue;
    const slice = slices.add(call, call.aside === "overhead" ? "overhead" : role);
    const lane = slices.lane(...ASIDES[call.aside]);
    for (const tokenClass of TOKEN_CLASSES) {
      charge(slice, lane, call, tokenClass, call.tokens[tokenClass]);
    }
    chargeFees(slices, slice, call);
  }
}

/** Adds a thread's billed calls to its run's slices, component by component. */
export function chargeThread(slices: Slices, thread: ThreadTrace): void {
  const held = new Map<Lane, number>();
  const window = new Window(
    ({ component, tool }) => slices.lane(component, tool),
    (lane, change) => held.set(lane, (held.get(lane) ?? 0) + change),
  );
  const missing = new Map<number, number>();
  for (const { step, workers } of thread.dispatches) {
    if (workers.length === 0) missing.set(step, (missing.get(step) ?? 0) + 1);
  }

  thread.steps.forEach((step, index) => {
    const { call, entered, written } = step;
    window.apply(step);
    if (!call.billed) return;
    const slice = slices.add(call, thread.role);
    slice.missingWorkers += missing.get(index) ?? 0;
    const usual = chargeByPosition(window, call.tokens, (lane, tokenClass, tokens) =>
      charge(slice, lane, call, tokenClass, tokens),
    );
    if (usual === "cacheRead") chargeReads(slice, held, call);
    else if (usual) held.forEach((tokens, lane) => void charge(slice, lane, call, usual, tokens));
    for (const { component, tool, tokens } of entered) {
      costIn(slice, slices.lane(component, tool)).addedTokens += tokens;
    }
    for (const { component, tool, outputTokens } of written) {
      charge(slice, slices.lane(component, tool), call, "output", outputTokens);
    }
    chargeFees(slices, slice, call);
  });
  chargeAsides(slices, thread);
}

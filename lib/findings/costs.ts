import { itemCostsOf } from "@/lib/context/item-costs";
import { contextOf, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { Item } from "@/lib/ledger/trace";
import { reshape } from "@/lib/replay/cache";
import { addCost, type Cost, costLess, recordedCost } from "@/lib/replay/cost";
import type { Levers } from "@/lib/replay/levers";
import { type ReplayInputs, replayThread } from "@/lib/replay/replay-thread";
import type { Thread } from "./subject";

/** Adds some tokens at the prices of a step's call, unless that call is billed elsewhere. */
export function charge(cost: Cost, { trace }: Thread, step: number, tokens: Tokens): void {
  const call = trace.steps[step]?.call;
  if (call?.billed) addCost(cost, tokens, call.rates ? weigh(tokens, call.rates) : 0);
}

/** Adds the re-reading of some of a call's history, cached as well as its history was. */
export function chargeCarrying(cost: Cost, thread: Thread, step: number, size: number): void {
  const call = thread.tape.calls[step];
  if (!call) return;
  const history = Math.min(call.kept, contextOf(call)) - call.baseline;
  if (history <= 0) return;
  const carried = Math.min(size, history);
  const readShare = Math.min(1, Math.max(0, call.cacheRead - call.baseline) / history);
  const mix = reshape({ ...call, input: 0, output: 0 }, carried, carried * readShare);
  charge(cost, thread, step, mix);
}

/** Has `settleItems` add the whole life of some items, and gives their size. */
export function chargeItems(cost: Cost, thread: Thread, items: readonly Item[]): number {
  let size = 0;
  for (const item of items) {
    thread.owed.push({ cost, item });
    size += item.tokens;
  }
  return size;
}

export function settleItems({ trace, owed }: Thread): void {
  if (owed.length === 0) return;
  const priced = itemCostsOf(trace, new Set(owed.map(({ item }) => item)));
  const lives = new Map(priced.map((life) => [life.item, life]));
  for (const { cost, item } of owed) {
    const life = lives.get(item);
    if (life) addCost(cost, life.tokens, life.usd);
  }
}

/** Adds what some levers would save on a thread, and gives the steps before which they reset it. */
export function chargeSaving(cost: Cost, { tape }: Thread, levers: Levers, inputs: ReplayInputs) {
  const replay = replayThread(tape, levers, inputs);
  const saved = costLess(recordedCost(tape), replay.cost);
  addCost(cost, saved.tokens, saved.usd);
  return replay.resets;
}

import { countOf } from "@/lib/format/numbers";
import { noTokens } from "@/lib/ledger/tokens";
import type { Dispatch, Item, ThreadTrace } from "@/lib/ledger/trace";
import { addCost, recordedCost } from "@/lib/replay/cost";
import { charge, chargeCarrying, chargeSaving } from "../costs";
import type { Found, Rule, Subject, Thread } from "../subject";

const LOOP_ROUNDS = 3;

function controllerOf({ threads }: Subject): Thread | undefined {
  return threads.find(({ trace }) => trace.role === "controller");
}

export const uncompactedController: Rule = (subject, { cost, hits }) => {
  const thread = controllerOf(subject);
  if (!thread || thread.tape.calls.some(({ compacted }) => compacted)) return;
  for (const step of chargeSaving(cost, thread, { compactAtIncrements: true }, subject.replay)) {
    hits.push({ thread, first: step, last: step, tokens: thread.tape.calls[step]?.context ?? 0 });
  }
};

export const carriedBriefs: Rule = (subject, found) => {
  const thread = controllerOf(subject);
  if (!thread) return;
  const { steps, increments } = thread.trace;
  const endingAt = new Map(increments.map((increment) => [increment.endStep, increment]));
  const current = new Map<Item, number>();
  const finished = new Map<Item, number>();
  let carried = 0;
  steps.forEach(({ resized, entered }, step) => {
    for (const { item, tokens } of resized) {
      if (current.has(item)) current.set(item, tokens);
      if (!finished.has(item)) continue;
      carried += tokens - (finished.get(item) ?? 0);
      finished.set(item, tokens);
    }
    const ended = endingAt.get(step);
    if (ended) {
      const before = carried;
      for (const [item, tokens] of current) {
        finished.set(item, tokens);
        carried += tokens;
      }
      current.clear();
      const tokens = carried - before;
      if (tokens > 0) found.hits.push({ thread, first: ended.firstStep, last: step - 1, tokens });
    }
    if (carried > 0) chargeCarrying(found.cost, thread, step, carried);
    for (const item of entered) {
      if (item.component === "brief" || item.component === "task-list") {
        current.set(item, item.tokens);
      }
    }
  });
};

export const reviewLoop: Rule = ({ threads }, found) => {
  for (const thread of threads) {
    for (const { rounds, dispatches } of thread.trace.increments) {
      if (rounds < LOOP_ROUNDS) continue;
      const later = dispatches.flatMap(({ dispatch, round }) =>
        round > 1 && (dispatch.role === "reviewer" || dispatch.role === "remediator")
          ? dispatch
          : [],
      );
      const workers = later.flatMap((dispatch) => dispatch.workers);
      const missing = later.filter((dispatch) => dispatch.workers.length === 0);
      const gap =
        missing.length > 0 ? `; too low, for ${countOf(missing.length, "missing worker")}` : "";
      found.hits.push({
        thread,
        first: later[0]?.step ?? 0,
        last: later.at(-1)?.step ?? 0,
        tokens: chargeWorkers(found, threads, workers) + chargeMissing(found, thread, missing),
        note: `${rounds} rounds${gap}`,
      });
    }
  }
};

/** Adds the workers with all that they dispatched, and gives the sum of their closing windows. */
function chargeWorkers({ cost }: Found, threads: Thread[], workers: ThreadTrace[]): number {
  const wanted = new Set(workers);
  let size = 0;
  for (const { trace, tape } of threads) {
    if (!wanted.has(trace)) continue;
    for (const dispatch of trace.dispatches) for (const own of dispatch.workers) wanted.add(own);
    const { tokens, usd } = recordedCost(tape);
    addCost(cost, tokens, usd);
    size += tape.calls.at(-1)?.context ?? 0;
  }
  return size;
}

/** A worker without a log wrote at least its last window to the cache, or else its brief. */
function chargeMissing({ cost }: Found, thread: Thread, dispatches: Dispatch[]): number {
  let size = 0;
  for (const { step, block, lastCallTokens } of dispatches) {
    const brief = thread.trace.steps[step]?.written.find((item) => item.block === block);
    const cacheWrite5m = lastCallTokens ?? brief?.outputTokens ?? 0;
    charge(cost, thread, step, { ...noTokens(), cacheWrite5m });
    size += cacheWrite5m;
  }
  return size;
}

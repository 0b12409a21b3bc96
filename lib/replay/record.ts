import { isCompaction, pricedSizeOf } from "@/lib/ledger/steps";
import type {
  Call,
  Dispatch,
  Increment,
  Item,
  RunTrace,
  Step,
  ThreadTrace,
} from "@/lib/ledger/trace";
import { runName } from "@/lib/runs/names";
import { reviewShares } from "./review-shares";
import type { RunTape, TapeCall, TapeDispatch, TapeIncrement, TapeThread } from "./tape";

/** The tape's threads and calls are in the order of the trace's threads and steps. Overhead follows. */
export function recordTape(run: RunTrace): RunTape {
  const shares = reviewShares(run);
  const threads = run.threads.map(
    (thread): TapeThread => ({
      id: thread.header.id,
      role: thread.role,
      main: thread.header.parent === undefined,
      calls: recordSteps(thread.steps),
      asides: thread.asides.filter((call) => !isOverhead(call)).map(recordCall),
      dispatches: recordDispatches(thread),
      increments: thread.increments.map(recordIncrement),
      reviewShare: shares.get(thread),
    }),
  );
  return {
    id: run.id,
    name: runName(run),
    threads: threads.concat(run.threads.flatMap(recordOverhead)),
  };
}

const isOverhead = ({ aside }: Call) => aside === "overhead";

/** The agent's own work within a thread has another role, and so a thread of its own by the same id. */
function recordOverhead({ header: { id }, asides: all }: ThreadTrace): TapeThread[] {
  const asides = all.filter(isOverhead).map(recordCall);
  if (asides.length === 0) return [];
  return [{ id, role: "overhead", main: false, calls: [], asides, dispatches: [], increments: [] }];
}

function recordCall(call: Call): TapeCall {
  const { tokens } = call;
  return {
    input: tokens.input,
    cacheRead: tokens.cacheRead,
    cacheWrite5m: tokens.cacheWrite5m,
    cacheWrite1h: tokens.cacheWrite1h,
    output: tokens.output,
    at: call.at,
    setup: call.setup,
    counted: call.billed,
    priced: call.rates !== null,
    compacted: false,
    unfinished: call.unfinished ?? false,
    usd: call.usd,
    unloggedUsd: call.unloggedUsd,
    requests: call.requests ?? 1,
    webSearches: call.webSearches ?? 0,
    context: pricedSizeOf(call),
    kept: 0,
    baseline: 0,
    briefs: 0,
    briefTokens: 0,
    searchTokens: 0,
    resultTokens: 0,
    toolMs: 0,
  };
}

function recordSteps(steps: Step[]): TapeCall[] {
  const baselineSizes = new Map<Item, number>();
  let baseline = 0;
  const resize = (item: Item, tokens: number) => {
    if (item.component !== "baseline") return;
    baseline += tokens - (baselineSizes.get(item) ?? 0);
    baselineSizes.set(item, tokens);
  };
  return steps.map((step, index) => {
    const call = recordCall(step.call);
    for (const { item, tokens } of step.resized) resize(item, tokens);
    for (const item of step.entered) resize(item, item.tokens);
    call.baseline = baseline;
    call.compacted = isCompaction(step);
    recordArrivals(call, step.entered);
    const previousAt = steps[index - 1]?.call.at ?? call.at;
    call.toolMs = Math.max(0, (step.toolsEndedAt ?? previousAt) - previousAt);
    return call;
  });
}

function recordArrivals(call: TapeCall, entered: readonly Item[]): void {
  let total = 0;
  let searched = false;
  let didMore = false;
  for (const { component, tokens, block } of entered) {
    total += tokens;
    if (component === "brief" && block?.kind === "tool-use") {
      call.briefs += 1;
      call.briefTokens += tokens;
    }
    if (block?.kind === "tool-result") call.resultTokens += tokens;
    if (component === "search") searched = true;
    else if (block?.kind === "tool-result" || block?.kind === "prompt") didMore = true;
    else if (block?.kind === "report") didMore = true;
  }
  call.kept = Math.max(0, call.context - total);
  if (searched && !didMore && !call.compacted) call.searchTokens = total;
}

function recordIncrement({ firstStep, rounds, dispatches }: Increment): TapeIncrement {
  const reviews = dispatches.filter(({ dispatch }) => dispatch.role === "reviewer");
  const demanding = reviews.filter(({ demandedChanges }) => demandedChanges);
  return {
    call: firstStep,
    rounds,
    reviewedRounds: new Set(reviews.map(({ round }) => round)).size,
    demandingRounds: new Set(demanding.map(({ round }) => round)).size,
  };
}

function recordDispatches(thread: ThreadTrace): TapeDispatch[] {
  const demanding = new Set<Dispatch>();
  for (const increment of thread.increments) {
    for (const { dispatch, demandedChanges } of increment.dispatches) {
      if (demandedChanges) demanding.add(dispatch);
    }
  }
  return thread.dispatches.map((dispatch) => {
    const brief = thread.steps[dispatch.step]?.written.find(
      ({ block }) => block === dispatch.block,
    );
    return {
      call: dispatch.step,
      role: dispatch.role,
      briefTokens: Math.round(brief?.tokens || (brief?.outputTokens ?? 0)),
      demandedChanges: demanding.has(dispatch),
      workers: dispatch.workers.map(({ header }) => header.id),
    };
  });
}

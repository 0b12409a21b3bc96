import { addTo } from "@/lib/collections/groups";
import { addTokens, noTokens, type Tokens, weigh } from "@/lib/ledger/tokens";
import type { Call, Dispatch, ThreadTrace } from "@/lib/ledger/trace";

export function callsOf(thread: ThreadTrace): Call[] {
  return [...thread.steps.map(({ call }) => call), ...thread.asides];
}

/** The thread and every thread below it. */
function withWorkers(thread: ThreadTrace): ThreadTrace[] {
  const threads = new Set<ThreadTrace>();
  const waiting = [thread];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (threads.has(next)) continue;
    threads.add(next);
    waiting.push(...next.dispatches.flatMap(({ workers }) => workers));
  }
  return [...threads];
}

/** What one dispatch had one worker do, the calls of its own workers included. */
export interface Assignment {
  worker: ThreadTrace;
  calls: Call[];
}

/** A worker that was resumed has several dispatches. Each call goes to the last one before it. */
export function assignmentsOf({ dispatches, steps }: ThreadTrace): Map<Dispatch, Assignment[]> {
  const sendings = new Map<ThreadTrace, Dispatch[]>();
  for (const dispatch of dispatches) {
    for (const worker of dispatch.workers) addTo(sendings, worker, dispatch);
  }
  const assignments = new Map<Dispatch, Assignment[]>();
  for (const [worker, sent] of sendings) {
    const calls = new Map<Dispatch | undefined, Call[]>();
    for (const call of withWorkers(worker).flatMap(callsOf)) {
      const latest = sent.findLast(({ step }) => (steps[step]?.call.at ?? 0) <= call.at);
      addTo(calls, latest ?? sent[0], call);
    }
    for (const dispatch of sent) {
      addTo(assignments, dispatch, { worker, calls: calls.get(dispatch) ?? [] });
    }
  }
  return assignments;
}

/** What is billed here. Copies cost nothing. */
export function costOf(calls: readonly Call[], weights: Tokens) {
  const tokens = noTokens();
  const sum = { usd: 0, calls: 0, unpricedCalls: 0 };
  for (const call of calls) {
    if (!call.billed) continue;
    addTokens(tokens, call.tokens);
    sum.usd += call.usd;
    sum.calls += call.requests ?? 1;
    if (!call.rates) sum.unpricedCalls += call.requests || 1;
  }
  const usd = sum.unpricedCalls > 0 && sum.usd === 0 ? null : sum.usd;
  return { ...sum, usd, tokens, inputEquivalents: weigh(tokens, weights) };
}

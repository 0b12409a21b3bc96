import type { Tokens } from "@/lib/ledger/tokens";
import type { Step, ThreadTrace } from "@/lib/ledger/trace";
import type { Role } from "@/lib/ledger/vocabulary";
import type { CallRange } from "./address";
import { assignmentsOf, costOf } from "./cost";
import type { Cost } from "./cost-units";
import { dispatchName, threadName } from "./names";

/** A worker, and the calls that its parent made from dispatching it until it finished. */
export interface WorkerSpan extends CallRange {
  /** Null when its log is missing, and so is its cost. */
  thread: string | null;
  name: string;
  role: Role;
  /** With the workers that it dispatched in turn. */
  cost: (Cost & { calls: number }) | null;
}

function lastCallBefore(steps: readonly Step[], first: number, instant: number): number {
  let end = first + 1;
  while ((steps[end]?.call.at ?? Number.POSITIVE_INFINITY) < instant) end++;
  return end;
}

export function workerSpansOf(parent: ThreadTrace, weights: Tokens): WorkerSpan[] {
  const assignments = assignmentsOf(parent);
  return parent.dispatches.flatMap((dispatch): WorkerSpan[] => {
    const firstCall = dispatch.step + 1;
    const sent = { name: dispatchName(dispatch), role: dispatch.role, firstCall };
    const assigned = assignments.get(dispatch);
    if (!assigned) return [{ ...sent, thread: null, lastCall: firstCall, cost: null }];
    return assigned.map(({ worker, calls: made }) => {
      const endedAt = made.reduce((last, { at }) => Math.max(last, at), 0);
      const { usd, inputEquivalents, calls } = costOf(made, weights);
      return {
        ...sent,
        // A workflow's dispatch describes the whole, and each member has a name and role of its own.
        ...(assigned.length > 1 && { name: threadName(worker), role: worker.role }),
        thread: worker.header.id,
        lastCall: lastCallBefore(parent.steps, dispatch.step, endedAt),
        cost: { usd, inputEquivalents, calls },
      };
    });
  });
}

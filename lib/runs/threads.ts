import { isCompaction, windowSizeOf } from "@/lib/ledger/steps";
import type { Tokens } from "@/lib/ledger/tokens";
import type { Dispatch, RunTrace, ThreadTrace } from "@/lib/ledger/trace";
import { callsOf, costOf } from "./cost";
import { dispatchName, threadName } from "./names";
import { describeVerdict } from "./role-evidence";

interface Place {
  depth: number;
  parent: string | null;
  /** The parent's call that dispatched it. */
  dispatchedAt: number | null;
}

function loggedRow(thread: ThreadTrace, place: Place, weights: Tokens) {
  const { header, role, decidedBy, partial } = thread;
  const steps = thread.steps.filter(({ call }) => call.billed);
  const calls = callsOf(thread);
  return {
    id: header.id as string | null,
    name: threadName(thread),
    ...place,
    role,
    decidedBy,
    evidence: describeVerdict(thread, header),
    agentType: header.agentType ?? null,
    models: [...new Set(calls.map(({ setup }) => setup.model))],
    partial,
    /** For a missing worker, the size of its last call as its parent logged it. */
    lastCallTokens: null as number | null,
    logged: {
      ...costOf(calls, weights),
      peakContext: steps.reduce((peak, step) => Math.max(peak, windowSizeOf(step.call)), 0) || null,
      compactions: steps.filter(isCompaction).length,
    },
  };
}

type LoggedRow = ReturnType<typeof loggedRow>;
/** A worker whose log is missing has no id and nothing logged. */
export type ThreadRow = Omit<LoggedRow, "logged"> & { logged: LoggedRow["logged"] | null };

function missingRow(dispatch: Dispatch, place: Place): ThreadRow {
  const { role, decidedBy, block } = dispatch;
  return {
    id: null,
    name: dispatchName(dispatch),
    ...place,
    role,
    decidedBy,
    evidence: describeVerdict(dispatch, block.dispatch ?? {}),
    agentType: block.dispatch?.agentType ?? null,
    models: [],
    partial: false,
    lastCallTokens: dispatch.lastCallTokens ?? null,
    logged: null,
  };
}

/** Every thread and missing worker, each under its parent in the order of dispatch. */
export function threadRowsOf(run: RunTrace, weights: Tokens): ThreadRow[] {
  const children = new Map<string | undefined, ThreadTrace[]>();
  for (const thread of run.threads) {
    const siblings = children.get(thread.header.parent) ?? [];
    children.set(thread.header.parent, siblings);
    siblings.push(thread);
  }
  const rows: ThreadRow[] = [];
  const seen = new Set<ThreadTrace>();
  function add(thread: ThreadTrace, place: Place): void {
    if (seen.has(thread)) return;
    seen.add(thread);
    rows.push(loggedRow(thread, place, weights));
    const below = { depth: place.depth + 1, parent: thread.header.id, dispatchedAt: null };
    for (const dispatch of thread.dispatches) {
      const dispatched = { ...below, dispatchedAt: dispatch.step + 1 };
      if (dispatch.workers.length === 0) rows.push(missingRow(dispatch, dispatched));
      for (const worker of dispatch.workers) add(worker, dispatched);
    }
    for (const child of children.get(thread.header.id) ?? []) add(child, below);
  }
  for (const thread of run.threads) add(thread, { depth: 0, parent: null, dispatchedAt: null });
  return rows;
}

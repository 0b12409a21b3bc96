import type { Dispatch, ThreadTrace } from "@/lib/ledger/trace";

/** Some ids open with the time, so fewer characters would not tell runs of one minute apart. */
const SHORT_ID = 13;

/** Not every agent gives its runs a title. */
export function runName(run: { id: string; project: string; title?: string | null }): string {
  return run.title || `${run.project} ${run.id.length > 24 ? run.id.slice(0, SHORT_ID) : run.id}`;
}

export function threadName({ header }: ThreadTrace): string {
  if (header.parent === undefined) return "Main thread";
  return header.description || header.agentType || `Worker ${shortThreadId(header.id)}`;
}

export function dispatchName({ block }: Dispatch): string {
  return block.dispatch?.description || block.dispatch?.agentType || "Worker";
}

/** A worker's id without its run's, which is enough to name it within the run. */
export function shortThreadId(id: string): string {
  return id.slice(id.lastIndexOf("/") + 1);
}

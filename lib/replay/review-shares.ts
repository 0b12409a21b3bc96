import type { Increment, RunTrace, ThreadTrace } from "@/lib/ledger/trace";

/**
 * For each reviewer after round one, the share of its increment's edits that were made since the
 * last round. Where the logs show no such edits the share is unknown, and is left out.
 */
export function reviewShares(run: RunTrace): Map<ThreadTrace, number> {
  const shares = new Map<ThreadTrace, number>();
  for (const thread of run.threads) {
    for (const increment of thread.increments) {
      if (increment.rounds > 1) addShares(increment, shares);
    }
  }
  return shares;
}

function addShares(increment: Increment, shares: Map<ThreadTrace, number>): void {
  let allEdits = 0;
  let remediation = 0;
  let reviewed = false;
  for (const { dispatch, round } of increment.dispatches) {
    if (dispatch.role === "reviewer") {
      reviewed = true;
      if (round === 1 || remediation === 0) continue;
      for (const worker of dispatch.workers) shares.set(worker, remediation / allEdits);
      continue;
    }
    const edits = dispatch.workers.reduce((sum, worker) => sum + editedCharacters(worker), 0);
    allEdits += edits;
    if (dispatch.role !== "remediator") continue;
    remediation = reviewed ? edits : remediation + edits;
    reviewed = false;
  }
}

function editedCharacters(thread: ThreadTrace): number {
  let characters = 0;
  for (const step of thread.steps) {
    for (const { block } of step.written) {
      if (block?.action === "edit" || block?.action === "write") characters += block.characters;
    }
  }
  return characters;
}

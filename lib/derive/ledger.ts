import type { RunLedger } from "@/lib/ledger/rows";
import { isCompaction, windowSizeOf } from "@/lib/ledger/steps";
import type { Call, RunTrace } from "@/lib/ledger/trace";
import { chargeThread } from "./charge";
import { Slices } from "./slices";

/** Sums a run into the rows that the ledger keeps. */
export function ledgerOf(run: RunTrace): RunLedger {
  const slices = new Slices();
  const ledger: RunLedger = {
    id: run.id,
    source: run.source,
    person: run.person,
    project: run.project,
    repo: run.repo ?? null,
    title: run.title ?? null,
    role: run.threads[0]?.role ?? "other",
    startedAt: Number.POSITIVE_INFINITY,
    endedAt: 0,
    threads: run.threads.length,
    dispatches: 0,
    increments: 0,
    compactions: 0,
    peakContext: 0,
    foreignCalls: 0,
    slices: [],
  };
  const note = ({ billed, foreign, at }: Call) => {
    if (foreign) ledger.foreignCalls++;
    if (!billed && !foreign) return;
    ledger.startedAt = Math.min(ledger.startedAt, at);
    ledger.endedAt = Math.max(ledger.endedAt, at);
  };
  for (const thread of run.threads) {
    chargeThread(slices, thread);
    ledger.dispatches += thread.dispatches.length;
    ledger.increments += thread.increments.length;
    thread.asides.forEach(note);
    for (const { call, reset } of thread.steps) {
      note(call);
      if (!call.billed) continue;
      if (isCompaction({ reset })) ledger.compactions++;
      ledger.peakContext = Math.max(ledger.peakContext, windowSizeOf(call));
    }
  }
  ledger.slices = slices.closed();
  return ledger;
}
